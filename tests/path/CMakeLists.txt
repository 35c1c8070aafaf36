find_package(Threads REQUIRED)

tilewalk_test(path
    SOURCES
        grid_test.cpp
        ground_map_test.cpp
        model.cpp
        property_test.cpp
        random_grids.cpp
        route_test.cpp
        sight_test.cpp
    LIBRARIES tilewalk::path hwy::hwy Threads::Threads)
