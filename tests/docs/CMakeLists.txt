find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME docs COMMAND Python3::Interpreter -B -m unittest -v test_pages test_shell WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(docs PROPERTIES
    ENVIRONMENT "TILEWALK_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/app")

# The fragments read demo/, and write a save beside it.
tilewalk_test(fragments SOURCES fragments_test.cpp LIBRARIES tilewalk::check tilewalk::save tilewalk::view)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/demo ${CMAKE_CURRENT_BINARY_DIR}/demo SYMBOLIC)
