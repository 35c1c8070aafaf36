tilewalk_part(image
    SOURCES codecs.cpp gif.cpp image.cpp png_writer.cpp
    PUBLIC tilewalk::base
    PRIVATE
        tilewalk::lib::gif
        tilewalk::lib::spng
        tilewalk::lib::jpeg
        tilewalk::lib::webp
        tilewalk::lib::stb
        tilewalk::lib::isal)
