find_package(fmt REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)

tilewalk_part(base SOURCES cost.cpp draft_file.cpp files.cpp result.cpp text.cpp PUBLIC tl::expected fmt::fmt)
