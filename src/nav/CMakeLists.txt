tilewalk_part(nav
    SOURCES explain.cpp journey_search.cpp named_place.cpp nav_grid.cpp navigator.cpp places.cpp regions.cpp
    PUBLIC tilewalk::level tilewalk::path)
