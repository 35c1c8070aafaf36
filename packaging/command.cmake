# The command, the manual, and the files for use with Tiled.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS tilewalk)
install(FILES ../tiled/tilewalk.tiled-project DESTINATION ${data}/tilewalk)
install(DIRECTORY ../examples/rules DESTINATION ${data}/tilewalk)
install(DIRECTORY ../demo DESTINATION ${data}/tilewalk PATTERN generator EXCLUDE)

# Laid out as in the checkout, so that the pages' links lead somewhere.
install(FILES ../README.md ../LICENSE TYPE DOC)
install(FILES ../CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN __pycache__ EXCLUDE)
