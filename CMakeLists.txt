cmake_minimum_required(VERSION 3.25)
project(tilewalk VERSION 0.1.0 DESCRIPTION "Turns a Tiled map into a world you can walk in" LANGUAGES C CXX)

option(TILEWALK_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(TILEWALK_BENCHMARKS "Build the benchmarks, which need the peers' libraries" OFF)
option(TILEWALK_FUZZERS "Build the libFuzzer targets, which need clang" OFF)

include(cmake/parts.cmake)

foreach(part IN ITEMS base path collide image map tiled level nav world draw raster)
    add_subdirectory(src/${part})
endforeach()
add_subdirectory(app)

if(TILEWALK_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
endif()
if(TILEWALK_BENCHMARKS)
    add_subdirectory(bench)
endif()
