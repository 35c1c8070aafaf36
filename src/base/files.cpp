#include <algorithm>
#include <format>
#include <fstream>

#include <tilewalk/base/files.hpp>
#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

namespace tw {
namespace {

namespace fs = std::filesystem;

bool name_ends_in(const fs::path& file, std::string_view ending) {
    const auto same = [](char lower, fs::path::value_type letter) {
        return lower == (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    };
    const fs::path::string_type& name = file.native();
    return name.size() >= ending.size() && std::equal(ending.rbegin(), ending.rend(), name.rbegin(), same);
}

/// `lexically_normal` rebuilds a path part by part, which most paths do not need.
fs::path normalized(fs::path path) {
    const std::u8string text = path.u8string();
    const bool is_normal = fs::path::preferred_separator == '/' && !text.ends_with('.') && !text.contains(u8"./") &&
                           !text.contains(u8"//");
    if (!is_normal) return path.lexically_normal();
    return path;
}

std::string why_no_size(const fs::path& file, std::error_code error) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (status.type() == fs::file_type::not_found) return "no such file";
    if (fs::is_directory(status)) return "this is a folder, not a file";
    return fs::is_other(status) ? "not a regular file" : error.message();
}

class DiskFiles final : public FileSource {
public:
    [[nodiscard]] Result<Bytes> read(const fs::path& file) const override {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);  // It fails for a pipe, which must not be opened.
        if (error) return fail(why_no_size(file, error), file);
        if (size > limits::file_bytes) {
            return fail(std::format("the file has {} bytes; the limit is {}", size, limits::file_bytes), file);
        }
        std::ifstream stream;
        stream.rdbuf()->pubsetbuf(nullptr, 0);  // One read, straight into `bytes`.
        stream.open(file, std::ios::binary);
        if (!stream) return fail("cannot open the file: " + std::generic_category().message(errno), file);
        Bytes bytes(size);
        if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
            return fail("cannot read the whole file", file);
        }
        return bytes;
    }

    [[nodiscard]] std::vector<fs::path> list(const fs::path& folder) const override {
        return list_ending_in(folder, "");
    }

    [[nodiscard]] std::vector<fs::path> list_ending_in(const fs::path& folder, std::string_view ending) const override {
        std::vector<fs::path> files;
        std::error_code error;
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
             entry.increment(error)) {
            if (!name_ends_in(entry->path(), ending)) continue;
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

std::vector<fs::path> FileSource::list_ending_in(const fs::path& folder, std::string_view ending) const {
    std::vector<fs::path> files = list(folder);
    std::erase_if(files, [&](const fs::path& file) { return !name_ends_in(file, ending); });
    return files;
}

std::shared_ptr<const FileSource> disk_files() { return std::make_shared<DiskFiles>(); }

fs::path file_named(std::string_view reference, const fs::path& folder) {
    std::string name(reference);
    std::ranges::replace(name, '\\', '/');
    return name.empty() ? fs::path{} : normalized(folder / path_from_utf8(name));
}

std::vector<fs::path> folders_above(const fs::path& file) {
    const fs::path from_root = identity_of(file).relative_path();
    std::vector<fs::path> folders{normalized(file).parent_path()};
    for (auto parts = std::distance(from_root.begin(), from_root.end()); parts > 1; --parts) {
        const fs::path& folder = folders.back();
        folders.push_back(folder.empty() || folder.filename() == ".." ? folder / ".." : folder.parent_path());
    }
    return folders;
}

fs::path identity_of(const fs::path& file) {
    std::error_code no_current_folder;
    const fs::path full = fs::absolute(file, no_current_folder);
    return normalized(no_current_folder ? file : full);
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
