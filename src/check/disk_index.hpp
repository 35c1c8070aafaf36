#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include <tilewalk/base/files.hpp>

namespace tw::checking {

/// The disk as Windows sees it, on every system: a name in the wrong case still finds its file, so one slip does not
/// hide a map's other faults. Each folder is listed once.
class DiskIndex final : public FileSource {
public:
    /// The path as the disk spells it; nothing if there is no such file or folder in any case.
    [[nodiscard]] std::optional<std::filesystem::path> spelling(const std::filesystem::path& path) const;

    [[nodiscard]] Result<Bytes> read(const std::filesystem::path& file) const override;
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const override {
        return list_ending_in(folder, "");
    }
    [[nodiscard]] std::vector<std::filesystem::path> list_ending_in(const std::filesystem::path& folder,
                                                                    std::string_view ending) const override;

    /// What a folder holds, by name in lower case.
    using Listing = std::multimap<std::string, std::string>;
    [[nodiscard]] const Listing& listing(const std::filesystem::path& folder) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path::string_type, Listing> listings_;
};

}  // namespace tw::checking
