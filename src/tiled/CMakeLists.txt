tilewalk_part(tiled
    SOURCES
        base64.cpp
        cell_decoder.cpp
        csv.cpp
        document.cpp
        fields.cpp
        find_project.cpp
        json_tree.cpp
        load.cpp
        node.cpp
        project.cpp
        read_cells.cpp
        read_map.cpp
        read_objects.cpp
        read_project.cpp
        read_properties.cpp
        read_tileset.cpp
        read_wang.cpp
        read_world.cpp
        session.cpp
        stray_tiles.cpp
        unpack.cpp
    PUBLIC tilewalk::map
    PRIVATE
        tilewalk::lib::deflate
        tilewalk::lib::pcre2
        tilewalk::lib::pugixml
        tilewalk::lib::simdjson
        tilewalk::lib::sodium
        tilewalk::lib::threads
        tilewalk::lib::zstd)
target_compile_definitions(tilewalk_tiled PRIVATE PCRE2_CODE_UNIT_WIDTH=8)

set_source_files_properties(json_tree.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
