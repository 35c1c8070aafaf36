#include "disk_index.hpp"

#include <algorithm>

#include <tilewalk/base/text.hpp>

namespace tw::checking {

namespace fs = std::filesystem;

const DiskIndex::Listing& DiskIndex::listing(const fs::path& folder) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = listings_.try_emplace(folder.native());
    if (!is_new) return entry->second;
    std::error_code error;
    for (fs::directory_iterator item(folder.empty() ? "." : folder, error), end; !error && item != end;
         item.increment(error)) {
        const std::string name = to_utf8(item->path().filename());
        entry->second.emplace(lower_case(name), name);
    }
    return entry->second;
}

std::optional<fs::path> DiskIndex::spelling(const fs::path& path) const {
    fs::path found = path.root_path();
    for (const fs::path& part : path.relative_path()) {
        const std::string name = to_utf8(part);
        const auto [first, last] = listing(found).equal_range(lower_case(name));
        const auto rank = [&](const auto& entry) {
            return std::pair(entry.second != name, std::string_view(entry.second));
        };
        found /= first == last ? part : path_from_utf8(std::ranges::min_element(first, last, {}, rank)->second);
        // A listing lacks `..`, and is empty for a folder that may be entered but not read.
        if (std::error_code error; first == last && !fs::exists(found, error)) return std::nullopt;
    }
    return found;
}

Result<Bytes> DiskIndex::read(const fs::path& file) const { return disk_files()->read(spelling(file).value_or(file)); }

std::vector<fs::path> DiskIndex::list_ending_in(const fs::path& folder, std::string_view ending) const {
    std::vector<fs::path> files;
    for (const auto& [lower, name] : listing(folder)) {
        if (!lower.ends_with(ending)) continue;
        fs::path file = folder / path_from_utf8(name);
        if (std::error_code error; fs::is_regular_file(file, error)) files.push_back(std::move(file));
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace tw::checking
