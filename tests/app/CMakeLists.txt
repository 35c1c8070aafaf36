find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(name IN ITEMS check commands docs saves servers window)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT TILEWALK_BIN=${PROJECT_BINARY_DIR}/bin)
endforeach()
