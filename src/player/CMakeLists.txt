tilewalk_part(player
    SOURCES controls.cpp devices.cpp hud.cpp player.cpp window.cpp
    PUBLIC tilewalk::view tilewalk::sdl)
