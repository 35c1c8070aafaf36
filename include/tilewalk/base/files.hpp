#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/base/result.hpp>

namespace tw {

/// The contents of a file. Parsers may change them in place, and read `padding` zero bytes past the end.
class Bytes {
public:
    static constexpr std::size_t padding = 64;  ///< Zero bytes after the contents, which `size` does not count.

    /// Room for `size` bytes, which the caller fills.
    explicit Bytes(std::size_t size);
    /// A copy of `contents`.
    explicit Bytes(std::string_view contents);

    /// @{ The contents, without the padding. They stay where they are if this is moved.
    [[nodiscard]] char* data() { return data_.get(); }
    [[nodiscard]] const char* data() const { return data_.get(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::string_view text() const& { return {data(), size_}; }
    /// @}
    std::string_view text() const&& = delete;

private:
    std::unique_ptr<char[]> data_;
    std::size_t size_;
};

/// Where maps, tilesets and pictures come from. Implement it to load from an archive.
/// Its functions may be called from several threads at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// The whole file, or an error that names it. For one that is not there the cause must be `no such file`, which
    /// lets a map load without a missing template.
    [[nodiscard]] virtual Result<Bytes> read(const std::filesystem::path& file) const = 0;

    /// The files directly in `folder`, as paths that `read` accepts, sorted; none if there is no such folder.
    /// Needed only to find project files and to match the patterns of a `.world` file.
    [[nodiscard]] virtual std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const = 0;

    /// Those of `list(folder)` whose names end in `ending` in any case. Give `ending` as lower-case ASCII.
    /// Override it only if the source can skip the other files cheaply.
    [[nodiscard]] virtual std::vector<std::filesystem::path> list_ending_in(const std::filesystem::path& folder,
                                                                            std::string_view ending) const;
};

/// The file system. It reads regular files only, so a pipe or a device cannot stall a load.
[[nodiscard]] std::shared_ptr<const FileSource> disk_files();

/// The file that a document in `folder` means by `reference`, which may have backslashes; empty for an empty one.
[[nodiscard]] std::filesystem::path file_named(std::string_view reference, const std::filesystem::path& folder);

/// The folder of a file and each folder above it, nearest first. They are relative if `file` is.
[[nodiscard]] std::vector<std::filesystem::path> folders_above(const std::filesystem::path& file);

/// One spelling for all the paths that differ only in `.`, `..` and being relative.
[[nodiscard]] std::filesystem::path identity_of(const std::filesystem::path& file);

/// Files held in memory.
class MemoryFiles final : public FileSource {
public:
    /// Adds or replaces a file.
    void add(const std::filesystem::path& file, std::string contents);

    [[nodiscard]] Result<Bytes> read(const std::filesystem::path& file) const override;
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override;

private:
    std::map<std::filesystem::path, std::string> files_;
};

}  // namespace tw
