foreach(part IN ITEMS tilewalk_map tilewalk_tiled tilewalk_world tilewalk_save tilewalk_net)
    target_compile_options(${part} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${part} INTERFACE -fsanitize=fuzzer-no-link)
endforeach()

# Declares the program fuzz_NAME, linked with the libraries that follow.
function(tilewalk_fuzzer name)
    tilewalk_program(fuzz_${name} SOURCES ${name}.cpp LIBRARIES ${ARGN})
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

foreach(name IN ITEMS csv linked_files one_file)
    tilewalk_fuzzer(${name} tilewalk::tiled)
endforeach()

foreach(name IN ITEMS replay save)
    tilewalk_fuzzer(${name} tilewalk::save tilewalk_wire)
endforeach()

tilewalk_fuzzer(messages tilewalk::net tilewalk_protocol)
