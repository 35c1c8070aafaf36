#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include <tilewalk/base/files.hpp>
#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

namespace tw {
namespace {

namespace fs = std::filesystem;

class DiskFiles final : public FileSource {
public:
    [[nodiscard]] Result<Bytes> read(const fs::path& file) const override {
        std::error_code error;
        const fs::file_status status = fs::status(file, error);
        if (status.type() == fs::file_type::not_found) return fail("no such file", file);
        if (error) return fail(error.message(), file);
        if (fs::is_directory(status)) return fail("this is a folder, not a file", file);
        if (!fs::is_regular_file(status)) return fail("not a regular file", file);

        const std::uintmax_t size = fs::file_size(file, error);
        if (error) return fail(error.message(), file);
        if (size > limits::file_bytes) {
            return fail(fmt::format("the file has {} bytes; the limit is {}", size, limits::file_bytes), file);
        }
        std::ifstream stream(file, std::ios::binary);
        if (!stream) return fail("cannot open the file: " + std::generic_category().message(errno), file);
        Bytes bytes(size);
        if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
            return fail("cannot read the whole file", file);
        }
        return bytes;
    }

    [[nodiscard]] std::vector<fs::path> list(const fs::path& folder) const override {
        std::vector<fs::path> files;
        std::error_code error;
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code unreadable;
            if (entry->is_regular_file(unreadable)) files.push_back(folder / entry->path().filename());
        }
        std::ranges::sort(files);
        return files;
    }
};

}  // namespace

Bytes::Bytes(std::size_t size) : data_(std::make_unique_for_overwrite<char[]>(size + padding)), size_(size) {
    std::fill_n(data() + size, padding, '\0');
}

Bytes::Bytes(std::string_view contents) : Bytes(contents.size()) { std::ranges::copy(contents, data()); }

std::shared_ptr<const FileSource> disk_files() { return std::make_shared<DiskFiles>(); }

fs::path file_named(std::string_view reference, const fs::path& folder) {
    std::string name(reference);
    std::ranges::replace(name, '\\', '/');
    return name.empty() ? fs::path{} : (folder / path_from_utf8(name)).lexically_normal();
}

std::vector<fs::path> folders_above(const fs::path& file) {
    std::vector<fs::path> folders{file.lexically_normal().parent_path()};
    for (fs::path full = identity_of(file).parent_path(); full.has_relative_path(); full = full.parent_path()) {
        folders.push_back((folders.back() / "..").lexically_normal());
    }
    return folders;
}

fs::path identity_of(const fs::path& file) {
    std::error_code no_current_folder;
    const fs::path full = fs::absolute(file, no_current_folder);
    return (no_current_folder ? file : full).lexically_normal();
}

void MemoryFiles::add(const fs::path& file, std::string contents) {
    files_[file.lexically_normal()] = std::move(contents);
}

Result<Bytes> MemoryFiles::read(const fs::path& file) const {
    const auto found = files_.find(file.lexically_normal());
    if (found == files_.end()) return fail("no such file", file);
    return Bytes(found->second);
}

std::vector<fs::path> MemoryFiles::list(const fs::path& folder) const {
    std::vector<fs::path> files;
    for (const auto& [file, contents] : files_) {
        if ((folder / file.filename()).lexically_normal() == file) files.push_back(file);
    }
    return files;
}

}  // namespace tw
