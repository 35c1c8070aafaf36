# The C++ side of the comparison. main.py is the benchmark, and runs it.
tilewalk_program(bench_python SOURCES native.cpp LIBRARIES tilewalk::world)
add_dependencies(bench_python tilewalk_python)
