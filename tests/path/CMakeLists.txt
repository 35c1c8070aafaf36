find_package(Threads REQUIRED)

tilewalk_test(path
    SOURCES
        files_test.cpp
        grid_test.cpp
        ground_map_test.cpp
        long_route_test.cpp
        model.cpp
        pockets_test.cpp
        property_test.cpp
        random_grids.cpp
        route_test.cpp
        sight_test.cpp
    LIBRARIES path_files hwy::hwy Threads::Threads)
