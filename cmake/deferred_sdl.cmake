# Run as a script: writes OUTPUT, a source file that defers each function of SDL that the LIBRARIES call.
execute_process(COMMAND ${NM} --undefined-only ${LIBRARIES} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " SDL_[A-Za-z0-9_]+" names "${symbols}")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE " (.+)" "TILEWALK_DEFER(\\1)\n")
file(WRITE ${OUTPUT} "#include \"${HEADER}\"\n\n" ${names})
