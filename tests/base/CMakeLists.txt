tilewalk_test(base SOURCES draft_file_test.cpp files_test.cpp format_test.cpp geometry_test.cpp stopwatch_test.cpp text_test.cpp)
