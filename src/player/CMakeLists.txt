tilewalk_part(player
    SOURCES controls.cpp devices.cpp hud.cpp keeper.cpp player.cpp window.cpp
    PUBLIC tilewalk::save tilewalk::view tilewalk::sdl)
