tilewalk_program(plain_grid SOURCES plain_grid.cpp LIBRARIES tilewalk::path)
