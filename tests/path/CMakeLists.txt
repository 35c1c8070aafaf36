find_package(Threads REQUIRED)

set(app ${PROJECT_SOURCE_DIR}/app)
tilewalk_test(path
    SOURCES
        files_test.cpp
        grid_test.cpp
        ground_map_test.cpp
        model.cpp
        property_test.cpp
        random_grids.cpp
        route_test.cpp
        sight_test.cpp
        ${app}/grid_files.cpp
        ${app}/scenario_file.cpp
        ${app}/word_lines.cpp
    LIBRARIES tilewalk::path tilewalk::image hwy::hwy Threads::Threads)
target_include_directories(path_test PRIVATE ${app})
