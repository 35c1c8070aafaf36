tilewalk_test(world
    SOURCES crowd_test.cpp moving_test.cpp placeables_test.cpp walkable_test.cpp warps_test.cpp
    LIBRARIES tilewalk::save)
