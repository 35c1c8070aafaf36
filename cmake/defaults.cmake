# How our targets are built unless the user, or the project around us, says otherwise. None of it reaches that project.
macro(tilewalk_default variable value)
    if(NOT DEFINED ${variable})
        set(${variable} ${value})
    endif()
endmacro()

# The parts may be linked into a shared library. Hidden names keep such code as fast as any other.
tilewalk_default(CMAKE_POSITION_INDEPENDENT_CODE ON)
tilewalk_default(CMAKE_CXX_VISIBILITY_PRESET hidden)

# As one unit a part compiles sooner, and its small functions inline across files.
tilewalk_default(CMAKE_UNITY_BUILD ON)
tilewalk_default(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# We use no modules, and CMake puts no file that it scans for them in a unit.
tilewalk_default(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
    # The tests and examples ask which libraries were found.
    set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_CXX_FLAGS)
        set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
    endif()
endif()
