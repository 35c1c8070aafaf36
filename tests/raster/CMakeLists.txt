tilewalk_test(raster
    SOURCES other_layers_test.cpp rasterizer_test.cpp render_test.cpp steady_frame_test.cpp tile_layer_test.cpp
        ../support/allocations.cpp
    LIBRARIES tilewalk::raster)
