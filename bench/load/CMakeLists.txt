find_package(Qt5 REQUIRED COMPONENTS Gui)
find_library(TILEWALK_LIBTILED tiled REQUIRED)

set(tests ${PROJECT_SOURCE_DIR}/tests)
tilewalk_program(bench_load
    SOURCES libtiled_peer.cpp main.cpp ${tests}/support/scratch_folder.cpp ${tests}/tiled/map_writer.cpp
    LIBRARIES tilewalk::tiled tilewalk::lib::deflate tilewalk::lib::zstd Qt5::Gui ${TILEWALK_LIBTILED})
target_include_directories(bench_load PRIVATE ${tests})
