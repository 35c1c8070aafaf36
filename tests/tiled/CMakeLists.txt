tilewalk_test(tiled
    SOURCES
        bad_input_test.cpp
        encodings_test.cpp
        files_test.cpp
        formats_test.cpp
        inheritance_test.cpp
        limits_test.cpp
        map_writer.cpp
        old_files_test.cpp
        world_file_test.cpp
    LIBRARIES tilewalk::tiled tilewalk::lib::deflate tilewalk::lib::zstd)
