# The parts that were built, their headers, and the files that find_package reads.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tilewalk)

set(installed_parts "")
set(needs_of_parts "")
foreach(part IN LISTS tilewalk_all_parts)
    if(NOT TARGET tilewalk_${part})
        continue()
    endif()
    set_target_properties(tilewalk_${part} PROPERTIES EXPORT_NAME ${part})
    install(TARGETS tilewalk_${part} EXPORT tilewalk-${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT tilewalk-${part} NAMESPACE tilewalk:: FILE targets.cmake DESTINATION ${package_folder}/${part})
    install(DIRECTORY ../include/tilewalk/${part} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tilewalk)

    get_property(needs TARGET tilewalk_${part} PROPERTY TILEWALK_NEEDS)
    list(JOIN needs " " needs)
    string(APPEND needs_of_parts "    set(needs_of_${part} ${needs})\n")
    list(APPEND installed_parts ${part})
endforeach()

configure_file(tilewalk-config.cmake.in tilewalk-config.cmake @ONLY)
write_basic_package_version_file(tilewalk-config-version.cmake COMPATIBILITY SemanticVersion)
install(
    FILES
        ../cmake/compiler.cmake
        ../cmake/libraries.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/tilewalk-config.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/tilewalk-config-version.cmake
    DESTINATION ${package_folder})
