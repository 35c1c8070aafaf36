tilewalk_part(base SOURCES cost.cpp draft_file.cpp files.cpp result.cpp stopwatch.cpp text.cpp)
