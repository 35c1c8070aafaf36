tilewalk_test(save SOURCES edited_maps_test.cpp replay_test.cpp save_test.cpp twin_test.cpp LIBRARIES tilewalk::save)
target_compile_definitions(save_test PRIVATE STORED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/stored")

# On its own, because CI builds it with each compiler.
tilewalk_test(determinism SOURCES determinism_test.cpp LIBRARIES tilewalk::save tilewalk::lib::highway)
