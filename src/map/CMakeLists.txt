tilewalk_part(map
    SOURCES
        cell_array.cpp
        map.cpp
        numbers.cpp
        outline.cpp
        placement.cpp
        projection.cpp
        properties.cpp
        tile_layer.cpp
        tileset.cpp
    PUBLIC tilewalk::base)
