tilewalk_test(collide SOURCES box_index_test.cpp mover_test.cpp shape_test.cpp LIBRARIES tilewalk::collide)
