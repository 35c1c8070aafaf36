# Highway compiles each of these once for each instruction set, by including it again.
set(vector_sources crossing.cpp sweep.cpp wave.cpp)
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

tilewalk_part(path
    SOURCES
        ${vector_sources}
        beeline.cpp
        block.cpp
        board.cpp
        cell_search.cpp
        flow_field.cpp
        gate_retrace.cpp
        gate_search.cpp
        grid.cpp
        ground_map.cpp
        index.cpp
        itinerary.cpp
        landmarks.cpp
        lattice.cpp
        line.cpp
        link_search.cpp
        planner.cpp
        pockets.cpp
        question.cpp
        regions.cpp
        retrace.cpp
        route_search.cpp
        sight.cpp
        straighten.cpp
        trail.cpp
    PUBLIC tilewalk::base
    PRIVATE tilewalk::lib::highway)
target_include_directories(tilewalk_path PRIVATE .)
# The code uses vectors of a fixed size up to 256 bits, so the other sets would only add to the build.
target_compile_definitions(tilewalk_path PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
