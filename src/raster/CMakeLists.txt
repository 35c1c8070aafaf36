pkg_check_modules(pixman REQUIRED IMPORTED_TARGET GLOBAL pixman-1)

tilewalk_part(raster
    SOURCES picture_viewport.cpp pixels.cpp rasterizer.cpp render.cpp sampler.cpp
    PUBLIC tilewalk::draw
    PRIVATE PkgConfig::pixman)
