tilewalk_test(image SOURCES decode_test.cpp png_writer_test.cpp LIBRARIES tilewalk::image)
target_compile_definitions(image_test PRIVATE PICTURES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/pictures")
