tilewalk_part(check
    SOURCES
        check.cpp
        disk_index.cpp
        doors.cpp
        fault.cpp
        find_maps.cpp
        game.cpp
        gaps.cpp
        goals.cpp
        inspection.cpp
        landings.cpp
        level_warnings.cpp
        map_queue.cpp
        near_misses.cpp
        references.cpp
        rule_names.cpp
        silences.cpp
        survey.cpp
    PUBLIC tilewalk::nav
    PRIVATE tilewalk::lib::threads)
