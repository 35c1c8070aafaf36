# Sets `result` to a sentence if the compiler is known to be too old, and otherwise to nothing.
# This file is installed: a program needs the same standard library to compile our headers and link our code.
function(tilewalk_check_compiler result)
    set(have "")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
        set(have "is GCC ${CMAKE_CXX_COMPILER_VERSION}")
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22)
        set(have "is clang ${CMAKE_CXX_COMPILER_VERSION}")
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
        try_compile(recent SOURCE_FROM_CONTENT library.cpp [[
            #include <cstddef>
            #if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 16
            #error
            #endif
            ]] CXX_STANDARD 17 NO_CACHE)
        if(NOT recent)
            set(have "uses an older library (--gcc-install-dir chooses it)")
        endif()
    endif()

    set(${result} "")
    if(have)
        string(CONCAT ${result}
            "Tilewalk is C++23, and needs GCC 16 or clang 22 on GCC 16's library, but ${CMAKE_CXX_COMPILER} ${have}. "
            "Name another compiler in CXX, and configure again with --fresh.")
    endif()
    return(PROPAGATE ${result})
endfunction()
