set(tests ${PROJECT_SOURCE_DIR}/tests)
tilewalk_program(bench_scale
    SOURCES games.cpp main.cpp ${tests}/support/scratch_folder.cpp
    LIBRARIES tilewalk::check tilewalk::save tilewalk::view)
target_include_directories(bench_scale PRIVATE ${tests})
