# These know nothing of SDL, so they are compiled once. They draw through whichever back end a run chooses.
add_library(view_cases OBJECT
    cache_test.cpp
    camera_test.cpp
    depth_test.cpp
    joined_test.cpp
    layers_test.cpp
    picking_test.cpp
    player_test.cpp
    seams_test.cpp
    ../support/allocations.cpp)
tilewalk_configure(view_cases)
tilewalk_configure_test(view_cases)
target_link_libraries(view_cases PUBLIC tilewalk::raster tilewalk::view)
target_compile_definitions(view_cases PRIVATE TILEWALK_SHARED="${PROJECT_SOURCE_DIR}/../shared")

# Declares the program NAME_test, and runs those of its cases that draw through both of SDL's usual renderers.
function(tilewalk_sdl_test name player)
    tilewalk_program(${name}_test SOURCES back_end.cpp sdl_test.cpp LIBRARIES view_cases ${player})
    tilewalk_configure_test(${name}_test)
    set(drawing $<TARGET_FILE:${name}_test> --source-file-exclude=*cache_test.cpp,*camera_test.cpp,*player_test.cpp)
    add_test(NAME ${name}_software COMMAND ${drawing})
    add_test(NAME ${name}_opengl COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24" ${drawing})
    set_tests_properties(${name}_software PROPERTIES ENVIRONMENT "SDL_RENDER_DRIVER=software;SDL_VIDEODRIVER=dummy")
    # Mesa and X11 keep memory until the process ends.
    set_tests_properties(${name}_opengl PROPERTIES
        ENVIRONMENT "SDL_RENDER_DRIVER=opengl;SDL_VIDEODRIVER=x11;ASAN_OPTIONS=detect_leaks=0"
        RESOURCE_LOCK display)
endfunction()

tilewalk_sdl_test(view tilewalk::player)
add_test(NAME view COMMAND view_test --source-file-exclude=*sdl_test.cpp)
if(TARGET tilewalk_player_sdl3)
    tilewalk_sdl_test(view_sdl3 tilewalk_player_sdl3)
endif()
