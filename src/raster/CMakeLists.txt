tilewalk_part(raster
    SOURCES picture_viewport.cpp pixels.cpp rasterizer.cpp render.cpp sampler.cpp
    PUBLIC tilewalk::draw
    PRIVATE tilewalk::lib::pixman)
