tilewalk_test(view SOURCES camera_test.cpp depth_test.cpp player_test.cpp sdl_test.cpp LIBRARIES tilewalk::player)
