find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(name IN ITEMS check commands saves servers window)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT TILEWALK_BIN=${PROJECT_BINARY_DIR}/bin)
endforeach()

# The games among the examples are built where their libraries are found.
set(games $<TARGET_NAME_IF_EXISTS:first_game> $<TARGET_NAME_IF_EXISTS:first_game_sdl3> $<TARGET_NAME_IF_EXISTS:sfml_game>)
list(JOIN games " " games)
set_property(TEST window APPEND PROPERTY ENVIRONMENT TILEWALK_GAMES=${games})
set_property(TEST window PROPERTY RESOURCE_LOCK display)
