tilewalk_test(base SOURCES files_test.cpp geometry_test.cpp stopwatch_test.cpp text_test.cpp)
