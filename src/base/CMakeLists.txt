tilewalk_part(base SOURCES cost.cpp draft_file.cpp files.cpp flush_to_disk.cpp result.cpp stopwatch.cpp text.cpp)
