# The libraries that the parts stand on. This file is installed, so a program that links us finds them as our build did.
include_guard(GLOBAL)

# Declares tilewalk::lib::NAME. The first of these that the system has supplies it:
#   MODULES  pkg-config modules
#   PACKAGE  the arguments of find_package, which makes one of the TARGETS
#   HEADER   a header that holds the whole library, compiled with DEFINITIONS
# DEBIAN and VCPKG name the package that has it.
function(tilewalk_library name title)
    set_property(GLOBAL PROPERTY tilewalk::lib::${name} TITLE ${title} ${ARGN})
endfunction()

tilewalk_library(cli11 CLI11 PACKAGE CLI11 TARGETS CLI11::CLI11 DEBIAN libcli11-dev VCPKG cli11)
tilewalk_library(deflate libdeflate MODULES libdeflate DEBIAN libdeflate-dev VCPKG libdeflate)
tilewalk_library(enet ENet MODULES libenet PACKAGE unofficial-enet TARGETS unofficial::enet::enet
    DEBIAN libenet-dev VCPKG enet)
tilewalk_library(fontconfig fontconfig PACKAGE Fontconfig TARGETS Fontconfig::Fontconfig
    DEBIAN libfontconfig-dev VCPKG fontconfig)
tilewalk_library(freetype FreeType PACKAGE Freetype TARGETS Freetype::Freetype DEBIAN libfreetype-dev VCPKG freetype)
tilewalk_library(gif giflib PACKAGE GIF TARGETS GIF::GIF DEBIAN libgif-dev VCPKG giflib)
tilewalk_library(highway Highway PACKAGE hwy TARGETS hwy::hwy DEBIAN libhwy-dev VCPKG highway)
tilewalk_library(isal ISA-L MODULES libisal PACKAGE unofficial-isal TARGETS unofficial::isal::isal
    DEBIAN libisal-dev VCPKG isal)
tilewalk_library(jpeg libjpeg-turbo MODULES libturbojpeg DEBIAN libturbojpeg0-dev VCPKG libjpeg-turbo)
tilewalk_library(json nlohmann/json PACKAGE nlohmann_json TARGETS nlohmann_json::nlohmann_json
    DEBIAN nlohmann-json3-dev VCPKG nlohmann-json)
tilewalk_library(pcre2 PCRE2 MODULES libpcre2-8 DEBIAN libpcre2-dev VCPKG pcre2)
tilewalk_library(pixman pixman MODULES pixman-1 DEBIAN libpixman-1-dev VCPKG pixman)
tilewalk_library(protozero protozero HEADER protozero/varint.hpp DEBIAN libprotozero-dev VCPKG protozero)
tilewalk_library(pugixml pugixml PACKAGE pugixml TARGETS pugixml::pugixml DEBIAN libpugixml-dev VCPKG pugixml)
tilewalk_library(sdl2 SDL PACKAGE SDL2 2.0.22 TARGETS SDL2::SDL2 DEBIAN libsdl2-dev VCPKG sdl2)
tilewalk_library(sdl3 SDL PACKAGE SDL3 TARGETS SDL3::SDL3 DEBIAN libsdl3-dev VCPKG sdl3)
tilewalk_library(simdjson simdjson PACKAGE simdjson TARGETS simdjson::simdjson DEBIAN libsimdjson-dev VCPKG simdjson)
tilewalk_library(sodium libsodium MODULES libsodium DEBIAN libsodium-dev VCPKG libsodium)
tilewalk_library(spng spng MODULES spng PACKAGE SPNG TARGETS spng::spng spng::spng_static
    DEBIAN libspng-dev VCPKG libspng)
tilewalk_library(stb stb MODULES stb HEADER stb_image.h DEFINITIONS STB_IMAGE_IMPLEMENTATION STB_IMAGE_STATIC
    DEBIAN libstb-dev VCPKG stb)
tilewalk_library(threads threads PACKAGE Threads TARGETS Threads::Threads DEBIAN libc6-dev)
tilewalk_library(utf8proc utf8proc MODULES libutf8proc DEBIAN libutf8proc-dev VCPKG utf8proc)
tilewalk_library(webp libwebp MODULES libwebp libwebpdemux DEBIAN libwebp-dev VCPKG libwebp)
tilewalk_library(xxhash xxHash MODULES libxxhash DEBIAN libxxhash-dev VCPKG xxhash)
tilewalk_library(zstd zstd MODULES libzstd DEBIAN libzstd-dev VCPKG zstd)

# Sets library_TITLE, library_DEBIAN and so on.
macro(tilewalk_describe_library target)
    get_property(description GLOBAL PROPERTY ${target})
    cmake_parse_arguments(library "" "TITLE;HEADER;DEBIAN;VCPKG" "MODULES;PACKAGE;TARGETS;DEFINITIONS" ${description})
endmacro()

# Sets `result` to the first of the names that is a target, or to nothing.
function(tilewalk_first_target result)
    foreach(name IN LISTS ARGN)
        if(TARGET ${name})
            set(${result} ${name} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${result} "" PARENT_SCOPE)
endfunction()

# Makes a target that is declared above, unless the system lacks the library.
function(tilewalk_find_library target)
    if(TARGET ${target})
        return()
    endif()
    tilewalk_describe_library(${target})
    string(REPLACE "::" "_" prefix ${target})

    if(library_MODULES)
        find_package(PkgConfig QUIET OPTIONAL)
        if(PKG_CONFIG_FOUND)
            pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${library_MODULES})
        endif()
    endif()
    # A project that has the target already, perhaps from its own copy of the library, shares it with us.
    tilewalk_first_target(supplier ${library_TARGETS} PkgConfig::${prefix})
    if(library_PACKAGE AND NOT supplier)
        find_package(${library_PACKAGE} QUIET OPTIONAL)
        tilewalk_first_target(supplier ${library_TARGETS})
    endif()

    if(supplier)
        add_library(${target} INTERFACE IMPORTED GLOBAL)
        target_link_libraries(${target} INTERFACE ${supplier})
    elseif(library_HEADER)
        find_path(${prefix}_INCLUDE_DIR ${library_HEADER} PATH_SUFFIXES ${library_TITLE} OPTIONAL)
        if(${prefix}_INCLUDE_DIR)
            add_library(${target} INTERFACE IMPORTED GLOBAL)
            target_include_directories(${target} INTERFACE ${${prefix}_INCLUDE_DIR})
            target_compile_definitions(${target} INTERFACE ${library_DEFINITIONS})
        endif()
    endif()
endfunction()

# Sets `result` to a sentence which says that `user` needs a library that was not found.
function(tilewalk_missing_library result user target)
    tilewalk_describe_library(${target})
    set(how "")
    if(library_MODULES)
        set(how " by pkg-config")
    endif()
    set(${result} "${user} needs ${library_TITLE}, which was not found${how}. Debian has it in ${library_DEBIAN}."
        PARENT_SCOPE)
endfunction()
