tilewalk_program(bench_draw SOURCES main.cpp race.cpp scenes.cpp usual_loop.cpp LIBRARIES tilewalk::sdl tilewalk::view)
target_sources(bench_draw PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp)
target_include_directories(bench_draw PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_draw PRIVATE TILEWALK_DEMO="${PROJECT_SOURCE_DIR}/demo")
