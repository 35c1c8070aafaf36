# The readers of grid and scenario files, which the tests and benchmarks of the search use too.
add_library(path_files STATIC grid_files.cpp scenario_file.cpp word_lines.cpp)
tilewalk_configure(path_files)
target_include_directories(path_files INTERFACE .)
tilewalk_link(path_files PUBLIC tilewalk::path tilewalk::image tilewalk::map)

tilewalk_program(tilewalk
    SOURCES
        cell_info.cpp
        check_command.cpp
        check_picture.cpp
        completion.cpp
        demo.cpp
        info_command.cpp
        info_json.cpp
        join_command.cpp
        main.cpp
        man_page.cpp
        map_flags.cpp
        map_sheet.cpp
        open_world.cpp
        output.cpp
        path_command.cpp
        path_picture.cpp
        path_scenario.cpp
        play_command.cpp
        play_outcome.cpp
        play_pictures.cpp
        play_world.cpp
        player_key.cpp
        progress_line.cpp
        render_command.cpp
        replay_command.cpp
        serve_command.cpp
    LIBRARIES
        tilewalk::lib::cli11
        tilewalk::lib::json
        path_files
        tilewalk::check
        tilewalk::net
        tilewalk::player
        tilewalk::save)

set(demo ${PROJECT_SOURCE_DIR}/demo)
file(GLOB demo_files RELATIVE ${demo} CONFIGURE_DEPENDS ${demo}/*.tmx ${demo}/*.tsx ${demo}/*.png)
tilewalk_embed(tilewalk FUNCTION demo_files FROM ${demo} AS built-in/ FILES ${demo_files})
target_compile_definitions(tilewalk PRIVATE TILEWALK_VERSION="${PROJECT_VERSION}")

if(LINUX)
    include(../cmake/command_linking.cmake)
endif()

# Optimising the argument parser takes half a minute and saves microseconds.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
