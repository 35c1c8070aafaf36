find_package(Boost REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

set(app ${PROJECT_SOURCE_DIR}/app)
tilewalk_program(bench_path
    SOURCES
        main.cpp
        peers.cpp
        scenes.cpp
        textbook.cpp
        ${app}/grid_files.cpp
        ${app}/scenario_file.cpp
        ${app}/word_lines.cpp
    LIBRARIES tilewalk::path tilewalk::image Boost::headers PkgConfig::tcod)
target_include_directories(bench_path PRIVATE ${app})
