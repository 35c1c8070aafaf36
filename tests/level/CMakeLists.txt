tilewalk_test(level SOURCES roles_test.cpp rules_file_test.cpp solids_test.cpp LIBRARIES tilewalk::level tilewalk::image)
target_compile_definitions(level_test PRIVATE TILEWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
