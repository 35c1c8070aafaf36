tilewalk_test(draw SOURCES label_test.cpp LIBRARIES tilewalk::draw)
