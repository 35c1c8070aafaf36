tilewalk_test(projection SOURCES placement_test.cpp projection_test.cpp LIBRARIES tilewalk::map)
