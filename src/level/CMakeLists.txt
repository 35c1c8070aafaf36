tilewalk_part(level
    SOURCES
        body.cpp
        cell_geometry.cpp
        direction.cpp
        footprints.cpp
        ground_reader.cpp
        kind.cpp
        landscape.cpp
        layer_roles.cpp
        level.cpp
        level_digest.cpp
        level_edits.cpp
        level_explain.cpp
        level_objects.cpp
        level_set.cpp
        level_set_seams.cpp
        mover.cpp
        names.cpp
        outline.cpp
        rules_file.cpp
        rules_value.cpp
        shapes.cpp
        traits.cpp
        warp.cpp
    PUBLIC tilewalk::collide tilewalk::tiled
    PRIVATE tilewalk::image tilewalk::lib::xxhash
    HEADERS tilewalk::lib::json)
