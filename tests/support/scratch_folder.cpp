#include "scratch_folder.hpp"

#include <fstream>
#include <random>

namespace tw::test {

ScratchFolder::ScratchFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() / ("tilewalk-test-" + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view contents) {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

}  // namespace tw::test
