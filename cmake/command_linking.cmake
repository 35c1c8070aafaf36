# How the command is linked on Linux, so that it starts quickly and runs where it is installed.
include(CheckCXXSymbolExists)
include(CheckLinkerFlag)

if(TILEWALK_STATIC_RUNTIME)
    # Its names stay hidden, because graphics drivers and other shared libraries expect the system's own copy.
    set(runtime_flags -static-libstdc++ -static-libgcc "LINKER:--exclude-libs,libstdc++.a")
    check_linker_flag(CXX "${runtime_flags}" TILEWALK_HAS_STATIC_RUNTIME)
    if(TILEWALK_HAS_STATIC_RUNTIME)
        target_link_options(tilewalk PRIVATE ${runtime_flags})
    else()
        message(WARNING "The static libstdc++ could not be linked, so the command will need the shared one of GCC 16.")
    endif()
endif()

# See app/deferred_sdl.hpp, which needs glibc's loader. SDL3 loads its own libraries late, and needs no such help.
check_cxx_symbol_exists(__GLIBC__ features.h TILEWALK_HAS_GLIBC)
set(sdl2_type "")
if(PROJECT_IS_TOP_LEVEL AND TARGET SDL2::SDL2)
    get_target_property(sdl2_type SDL2::SDL2 TYPE)
endif()
if(TILEWALK_HAS_GLIBC AND sdl2_type STREQUAL "SHARED_LIBRARY")
    set(script ${CMAKE_CURRENT_LIST_DIR}/deferred_sdl.cmake)
    add_custom_command(OUTPUT deferred_sdl.cpp
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=deferred_sdl.cpp -DHEADER=${PROJECT_SOURCE_DIR}/app/deferred_sdl.hpp
            -DNM=${CMAKE_NM} "-DLIBRARIES=$<TARGET_FILE:tilewalk_sdl>;$<TARGET_FILE:tilewalk_player>" -P ${script}
        DEPENDS tilewalk_sdl tilewalk_player ${script}
        VERBATIM)
    # A library of its own, so that the rest of the command need not wait for those two.
    add_library(tilewalk_deferred_sdl OBJECT deferred_sdl.cpp)
    tilewalk_configure(tilewalk_deferred_sdl)
    set_target_properties(tilewalk_deferred_sdl PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(tilewalk_deferred_sdl PRIVATE tilewalk::sdl)
    target_sources(tilewalk PRIVATE $<TARGET_OBJECTS:tilewalk_deferred_sdl>)
    target_link_libraries(tilewalk PRIVATE ${CMAKE_DL_LIBS})
    target_link_options(tilewalk PRIVATE LINKER:--as-needed)
endif()
