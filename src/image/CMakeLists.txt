find_package(GIF REQUIRED GLOBAL)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL spng libturbojpeg libwebp libwebpdemux stb libisal)

tilewalk_part(image
    SOURCES codecs.cpp gif.cpp image.cpp png_writer.cpp
    PUBLIC tilewalk::base
    PRIVATE GIF::GIF PkgConfig::codecs)
