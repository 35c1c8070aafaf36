# The private headers that read and write a world's own state, for the parts that store or send it.
add_library(tilewalk_wire INTERFACE)
target_include_directories(tilewalk_wire INTERFACE . ../world)
target_link_libraries(tilewalk_wire INTERFACE tilewalk::lib::protozero)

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
    PRIVATE tilewalk::lib::xxhash
    HEADERS tilewalk::lib::protozero tilewalk_wire)
