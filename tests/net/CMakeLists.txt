tilewalk_test(net
    SOURCES guards_test.cpp joining_test.cpp prediction_test.cpp sharing_test.cpp
    LIBRARIES tilewalk::net tilewalk_protocol)
