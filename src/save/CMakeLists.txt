find_path(protozero_include_dir protozero/varint.hpp REQUIRED)

# The private headers that read and write a world's own state, for the parts that store or send it.
add_library(tilewalk_wire INTERFACE)
target_include_directories(tilewalk_wire INTERFACE . ../world)
target_include_directories(tilewalk_wire SYSTEM INTERFACE ${protozero_include_dir})

tilewalk_part(save
    SOURCES
        archive.cpp
        envelope.cpp
        file_watch.cpp
        map_edits.cpp
        read_state.cpp
        recorder.cpp
        replay.cpp
        save.cpp
        scope.cpp
        snapshot.cpp
        soundness.cpp
        write_state.cpp
    PUBLIC tilewalk::world
    PRIVATE $<BUILD_INTERFACE:tilewalk_wire> PkgConfig::xxhash)
