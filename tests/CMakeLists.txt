find_package(doctest REQUIRED)

add_library(tilewalk_test_support STATIC support/main.cpp support/scratch_folder.cpp)
tilewalk_configure(tilewalk_test_support)
target_include_directories(tilewalk_test_support PUBLIC .)
target_compile_definitions(tilewalk_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# doctest uses __COUNTER__ and includes <ciso646>.
target_compile_options(tilewalk_test_support PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions -Wno-cpp>)
target_link_libraries(tilewalk_test_support PUBLIC doctest::doctest tilewalk::base)

# Builds a target as one unoptimised unit: compiling a test takes longer than running it.
function(tilewalk_configure_test target)
    target_link_libraries(${target} PRIVATE tilewalk_test_support)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Declares the test program NAME_test.
function(tilewalk_test name)
    tilewalk_program(${name}_test ${ARGN})
    tilewalk_configure_test(${name}_test)
    add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

foreach(part IN ITEMS base path collide image map tiled level nav check world save net draw raster view app docs architecture)
    add_subdirectory(${part})
endforeach()
