# What is installed, as two components: `command` and `development`.
include(GNUInstallDirs)

include(development.cmake)
if(TARGET tilewalk)
    include(command.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(debian.cmake)
endif()
