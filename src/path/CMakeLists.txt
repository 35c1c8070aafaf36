tilewalk_part(path
    SOURCES
        block.cpp
        board.cpp
        cell_search.cpp
        cost.cpp
        grid.cpp
        lattice.cpp
        question.cpp
        retrace.cpp
    PUBLIC tilewalk::base)
