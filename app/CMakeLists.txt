find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

tilewalk_program(tilewalk
    SOURCES
        cell_info.cpp
        demo.cpp
        grid_files.cpp
        info_command.cpp
        info_json.cpp
        main.cpp
        map_flags.cpp
        output.cpp
        path_command.cpp
        path_picture.cpp
        path_scenario.cpp
        play_command.cpp
        play_world.cpp
        progress_line.cpp
        render_command.cpp
        scenario_file.cpp
        word_lines.cpp
    LIBRARIES
        CLI11::CLI11
        nlohmann_json::nlohmann_json
        tilewalk::player
        tilewalk::save)

set(demo ${PROJECT_SOURCE_DIR}/demo)
file(GLOB demo_files RELATIVE ${demo} CONFIGURE_DEPENDS ${demo}/*.tmx ${demo}/*.tsx ${demo}/*.png)
tilewalk_embed(tilewalk FUNCTION demo_files FROM ${demo} AS built-in/ FILES ${demo_files})
target_compile_definitions(tilewalk PRIVATE TILEWALK_VERSION="${PROJECT_VERSION}")

# Optimising the argument parser takes half a minute and saves microseconds.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

install(TARGETS tilewalk)
