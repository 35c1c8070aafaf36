tilewalk_test(check
    SOURCES explain_test.cpp files_test.cpp game_test.cpp names_test.cpp project_test.cpp reach_test.cpp warps_test.cpp
    LIBRARIES tilewalk::check)
target_compile_definitions(check_test PRIVATE TILEWALK_ROOT="${PROJECT_SOURCE_DIR}")
