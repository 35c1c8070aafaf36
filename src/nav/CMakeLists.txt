tilewalk_part(nav
    SOURCES
        clearance.cpp
        explain.cpp
        journey_search.cpp
        named_place.cpp
        nav_grid.cpp
        nav_grid_warps.cpp
        navigator.cpp
        places.cpp
        regions.cpp
    PUBLIC tilewalk::level tilewalk::path)
