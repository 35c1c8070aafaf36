tilewalk_program(bench_server SOURCES main.cpp players.cpp ../crowd/scene.cpp LIBRARIES tilewalk::net tilewalk_protocol)
target_include_directories(bench_server PRIVATE ${PROJECT_SOURCE_DIR}/tests)
