find_package(box2d REQUIRED)

tilewalk_program(bench_crowd SOURCES box2d_crowd.cpp main.cpp scene.cpp LIBRARIES tilewalk::save box2d::box2d)
