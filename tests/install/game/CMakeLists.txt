# An outside game whose code is a shared library, as an engine's plug-in would be.
cmake_minimum_required(VERSION 4.4)
project(game LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(tilewalk REQUIRED)

# Every installed header compiles with what the targets supply.
get_target_property(include tilewalk::base INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${include} ${include}/tilewalk/*)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
file(WRITE ${PROJECT_BINARY_DIR}/headers.cpp ${headers})

# All the code of every part goes in, and must leave no name undefined.
list(TRANSFORM tilewalk_PARTS PREPEND tilewalk:: OUTPUT_VARIABLE parts)
list(JOIN parts , whole)
add_library(rules SHARED rules.cpp ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(rules PRIVATE ${parts})
target_link_options(rules PRIVATE LINKER:--no-undefined)
set_target_properties(rules PROPERTIES LINK_LIBRARY_OVERRIDE WHOLE_ARCHIVE,${whole})

add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE rules)
