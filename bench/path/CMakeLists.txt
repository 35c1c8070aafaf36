find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

tilewalk_program(bench_path
    SOURCES
        main.cpp
        peers.cpp
        scenes.cpp
        textbook.cpp
    LIBRARIES path_files Boost::headers PkgConfig::tcod)
