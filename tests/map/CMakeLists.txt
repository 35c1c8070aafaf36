tilewalk_test(projection SOURCES placement_test.cpp projection_test.cpp LIBRARIES tilewalk::map)
tilewalk_test(map SOURCES map_test.cpp properties_test.cpp tile_layer_test.cpp LIBRARIES tilewalk::map)
