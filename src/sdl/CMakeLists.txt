find_package(SDL2 2.0.18 REQUIRED GLOBAL)

tilewalk_part(sdl SOURCES renderer.cpp PUBLIC tilewalk::raster SDL2::SDL2)
