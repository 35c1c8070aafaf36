# Each benchmark is a program bench_NAME that takes the folder of shared test material as its argument.
include_directories(.)
add_subdirectory(load)
add_subdirectory(path)
add_subdirectory(render)
add_subdirectory(crowd)
add_subdirectory(draw)
add_subdirectory(check)
add_subdirectory(server)
