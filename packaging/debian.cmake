# `cpack` makes two Debian packages: tilewalk, the command, and libtilewalk-dev, the static libraries.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Tilewalk authors <maintainers@tilewalk.invalid>" CACHE STRING "The packages' maintainer")
set(CPACK_COMPONENTS_ALL development)
if(TARGET tilewalk)
    list(APPEND CPACK_COMPONENTS_ALL command)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_COMMAND_PACKAGE_NAME tilewalk)
set(CPACK_DEBIAN_COMMAND_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMMAND_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMMAND_PACKAGE_SUGGESTS "libtilewalk-dev, tiled")
set(CPACK_DEBIAN_COMMAND_DESCRIPTION
    "The tilewalk command plays, draws, checks and serves the maps that the Tiled\neditor makes, and finds the cheapest routes on them. The manual is included.")

# A program that links a static library links all that it stands on.
set(depends "")
foreach(part IN LISTS installed_parts)
    get_property(needs TARGET tilewalk_${part} PROPERTY TILEWALK_NEEDS)
    list(FILTER needs INCLUDE REGEX "^tilewalk::lib::")
    foreach(target IN LISTS needs)
        tilewalk_describe_library(${target})
        list(APPEND depends ${library_DEBIAN})
        if(library_MODULES)
            list(APPEND depends pkgconf)
        endif()
    endforeach()
endforeach()
list(REMOVE_DUPLICATES depends)
list(SORT depends)
list(JOIN depends ", " CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS)

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libtilewalk-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
# Debian 12 has neither tool in these versions, so to depend on them would make the package impossible to install there.
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SUGGESTS "cmake (>= 4.4), g++-16, tilewalk")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "The C++23 headers, static libraries and CMake package for loading and drawing\nmaps, collision, routes, saves and servers in a game of your own.\nThey need GCC 16 and CMake 4.4.")

include(CPack)
