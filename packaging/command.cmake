# The command, the manual, and the files for use with Tiled.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS tilewalk)
install(DIRECTORY ../tiled/ DESTINATION ${data}/tilewalk)
install(DIRECTORY ../examples/rules DESTINATION ${data}/tilewalk)
install(DIRECTORY ../demo DESTINATION ${data}/tilewalk PATTERN generator EXCLUDE)

# The command describes itself, so it must be able to run here.
function(tilewalk_install_output file folder)
    add_custom_command(OUTPUT ${file} COMMAND tilewalk ${ARGN} > ${file} DEPENDS tilewalk VERBATIM)
    target_sources(tilewalk_descriptions PRIVATE ${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_custom_target(tilewalk_descriptions ALL)
    tilewalk_install_output(tilewalk.1 ${CMAKE_INSTALL_MANDIR}/man1 man-page)
    tilewalk_install_output(tilewalk.bash ${data}/bash-completion/completions completion bash)
    tilewalk_install_output(_tilewalk ${data}/zsh/site-functions completion zsh)
    tilewalk_install_output(tilewalk.fish ${data}/fish/vendor_completions.d completion fish)
endif()

# Laid out as in the checkout, so that the pages' links lead somewhere.
install(FILES ../README.md ../LICENSE TYPE DOC)
install(FILES ../CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN __pycache__ EXCLUDE PATTERN examples/CMakeLists.txt EXCLUDE)
