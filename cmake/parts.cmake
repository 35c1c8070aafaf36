find_package(PkgConfig REQUIRED)

# The compiler settings of every target of ours. None of them reaches a program that links us.
function(tilewalk_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-adds would round differently from one machine to the next.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    # In a unity build g++ takes each source file for a header, and objects to its file-local types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Declares the library tilewalk::NAME.
function(tilewalk_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(tilewalk_${name} STATIC ${part_SOURCES})
    add_library(tilewalk::${name} ALIAS tilewalk_${name})
    tilewalk_configure(tilewalk_${name})
    target_include_directories(tilewalk_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(tilewalk_${name} PUBLIC ${part_PUBLIC} PRIVATE ${part_PRIVATE})
endfunction()

# Declares the program bin/NAME.
function(tilewalk_program name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${program_SOURCES})
    tilewalk_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    target_link_libraries(${name} PRIVATE ${program_LIBRARIES})
endfunction()

# Compiles files into a target, which gets them, each with AS before its name, by calling tw::FUNCTION().
function(tilewalk_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 embed "" "FUNCTION;FROM;AS" "FILES")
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
