find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(tilewalk_python NO_EXTRAS
    src/convert.cpp
    src/host.cpp
    src/maps.cpp
    src/module.cpp
    src/player.cpp
    src/routes.cpp
    src/things.cpp
    src/view.cpp
    src/world.cpp)
tilewalk_configure(tilewalk_python)
tilewalk_link(tilewalk_python PRIVATE tilewalk::check tilewalk::player)
target_compile_definitions(tilewalk_python PRIVATE TILEWALK_VERSION="${PROJECT_VERSION}")
# The work is done in the library, and pybind11 is slow to optimise.
target_compile_options(tilewalk_python PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
if(LINUX AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_sources(tilewalk_python PRIVATE src/daemon_threads.cpp)
    target_link_options(tilewalk_python PRIVATE LINKER:--wrap=__gxx_personality_v0)
endif()
set_target_properties(tilewalk_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY tilewalk)
install(TARGETS tilewalk_python DESTINATION tilewalk COMPONENT python EXCLUDE_FROM_ALL)

# With this folder of the build on PYTHONPATH, the package needs no installing.
file(GLOB package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tilewalk/*.py tilewalk/*.pyi tilewalk/py.typed)
foreach(file IN LISTS package)
    configure_file(${file} ${file} COPYONLY)
endforeach()

if(TILEWALK_TESTS)
    add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/tests)
    set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()
