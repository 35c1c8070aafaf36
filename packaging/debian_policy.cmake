# Run by cpack before it packs: gives each package the copyright file and the compressed pages that Debian expects.
function(compress file)
    execute_process(COMMAND gzip --best --no-name ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} upper)
    set(package ${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(doc ${share}/doc/${package})

    file(WRITE ${doc}/changelog "tilewalk (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * See CHANGELOG.md in the tilewalk package.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    compress(${doc}/changelog)
    file(COPY_FILE ${CPACK_RESOURCE_FILE_LICENSE} ${doc}/copyright)
    if(component STREQUAL "command")
        compress(${share}/man/man1/tilewalk.1)
        # Debian's zsh looks in site-functions only under /usr/local.
        file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    endif()
endforeach()

# Whatever the umask is, every user may read what is installed.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
