tilewalk_program(bench_render SOURCES bench_render.cpp LIBRARIES tilewalk::image)
target_compile_definitions(bench_render PRIVATE TILEWALK_COMMAND="$<TARGET_FILE:tilewalk>")
add_dependencies(bench_render tilewalk)
