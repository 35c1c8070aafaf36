set(tests ${PROJECT_SOURCE_DIR}/tests)
tilewalk_program(bench_check SOURCES main.cpp ${tests}/support/scratch_folder.cpp LIBRARIES tilewalk::check)
target_include_directories(bench_check PRIVATE ${tests})
