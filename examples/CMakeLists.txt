tilewalk_program(plain_grid SOURCES plain_grid.cpp LIBRARIES tilewalk::path)
tilewalk_program(thumbnail SOURCES thumbnail.cpp LIBRARIES tilewalk::raster tilewalk::tiled)
tilewalk_program(build_map SOURCES build_map.cpp LIBRARIES tilewalk::map)
tilewalk_program(read_map SOURCES read_map.cpp LIBRARIES tilewalk::tiled)
