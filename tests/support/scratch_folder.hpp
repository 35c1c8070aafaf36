#pragma once

#include <filesystem>
#include <string_view>

namespace tw::test {

/// A new, empty folder that is removed with its contents at the end of the test.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Writes a file, and any folders above it, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents);

private:
    std::filesystem::path path_;
};

}  // namespace tw::test
