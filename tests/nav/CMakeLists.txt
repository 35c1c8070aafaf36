tilewalk_test(nav SOURCES journey_test.cpp LIBRARIES tilewalk::nav)
