include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)

# The compiler settings of every target of ours. None of them reaches a program that links us.
function(tilewalk_configure target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-adds would round differently from one machine to the next.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    # In a unity build g++ takes each source file for a header, and objects to its file-local types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Brings in those of the targets that are parts or their libraries, so that nothing is looked for until it is linked.
function(tilewalk_require user)
    foreach(target IN LISTS ARGN)
        if(target MATCHES "^tilewalk::lib::")
            tilewalk_find_library(${target})
            if(NOT TARGET ${target})
                tilewalk_missing_library(sentence ${user} ${target})
                message(FATAL_ERROR "${sentence} To build fewer parts, name those that you need in TILEWALK_PARTS.")
            endif()
        elseif(NOT TARGET ${target} AND target MATCHES "^tilewalk::(.+)")
            add_subdirectory(${PROJECT_SOURCE_DIR}/src/${CMAKE_MATCH_1} ${PROJECT_BINARY_DIR}/src/${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

# As target_link_libraries, with what it names brought in first.
function(tilewalk_link target scope)
    tilewalk_require(${target} ${ARGN})
    target_link_libraries(${target} ${scope} ${ARGN})
endfunction()

# Declares the library tilewalk::NAME. HEADERS are needed to compile it, and not to link with it.
function(tilewalk_part name)
    cmake_parse_arguments(PARSE_ARGN part "" "" "SOURCES;PUBLIC;PRIVATE;HEADERS")
    tilewalk_require(tilewalk::${name} ${part_PUBLIC} ${part_PRIVATE} ${part_HEADERS})
    add_library(tilewalk_${name} STATIC ${part_SOURCES})
    add_library(tilewalk::${name} ALIAS tilewalk_${name})
    tilewalk_configure(tilewalk_${name})
    target_include_directories(tilewalk_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    list(TRANSFORM part_HEADERS REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
    target_link_libraries(tilewalk_${name} PUBLIC ${part_PUBLIC} PRIVATE ${part_HEADERS} ${part_PRIVATE})
    set_property(TARGET tilewalk_${name} PROPERTY TILEWALK_NEEDS ${part_PUBLIC} ${part_PRIVATE})
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT TILEWALK_INSTALL)
        set_target_properties(tilewalk_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# Declares the program bin/NAME.
function(tilewalk_program name)
    cmake_parse_arguments(PARSE_ARGN program "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${program_SOURCES})
    tilewalk_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    tilewalk_link(${name} PRIVATE ${program_LIBRARIES})
endfunction()

# Compiles files into a target, which gets them, each with AS before its name, by calling tw::FUNCTION().
function(tilewalk_embed target)
    cmake_parse_arguments(PARSE_ARGN embed "" "FUNCTION;FROM;AS" "FILES")
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${embed_FUNCTION}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    list(TRANSFORM embed_FILES PREPEND ${embed_FROM}/ OUTPUT_VARIABLE inputs)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${embed_FUNCTION} -DFROM=${embed_FROM} -DAS=${embed_AS}
            "-DFILES=${embed_FILES}" -P ${script}
        DEPENDS ${inputs} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
