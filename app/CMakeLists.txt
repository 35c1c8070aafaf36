find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

tilewalk_program(tilewalk
    SOURCES
        info_command.cpp
        info_json.cpp
        main.cpp
        output.cpp
        progress_line.cpp
        render_command.cpp
    LIBRARIES
        CLI11::CLI11
        nlohmann_json::nlohmann_json
        tilewalk::raster
        tilewalk::tiled
        tilewalk::base)
target_compile_definitions(tilewalk PRIVATE TILEWALK_VERSION="${PROJECT_VERSION}")

# Optimising the argument parser takes half a minute and saves microseconds.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

install(TARGETS tilewalk)
