tilewalk_part(collide SOURCES box_index.cpp mover.cpp obstacles.cpp position.cpp shape.cpp PUBLIC tilewalk::base)
