tilewalk_part(draw
    SOURCES
        canvas.cpp
        cell_finder.cpp
        coarse_layers.cpp
        fonts.cpp
        glyph_art.cpp
        glyph_sheet.cpp
        image_layer.cpp
        label.cpp
        map_painter.cpp
        markers.cpp
        object_painting.cpp
        pictures.cpp
        text_layout.cpp
        text_pictures.cpp
        texture_table.cpp
        tile_looks.cpp
    PUBLIC tilewalk::image tilewalk::map
    PRIVATE tilewalk::lib::fontconfig tilewalk::lib::freetype tilewalk::lib::utf8proc)
