tilewalk_test(nav SOURCES journey_test.cpp nav_grid_test.cpp LIBRARIES tilewalk::nav)
