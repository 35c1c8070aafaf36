tilewalk_program(plain_grid SOURCES plain_grid.cpp LIBRARIES tilewalk::path)
tilewalk_program(thumbnail SOURCES thumbnail.cpp LIBRARIES tilewalk::raster tilewalk::tiled)
