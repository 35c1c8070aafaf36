tilewalk_part(map
    SOURCES
        outline.cpp
        placement.cpp
        projection.cpp
    PUBLIC tilewalk::base)
