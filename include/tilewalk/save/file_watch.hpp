#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include <tilewalk/world/world.hpp>

namespace tw {

/// Notices when a file on disk that a world stands on is saved, so that the program can `reload` it.
/// Asking looks at each file's time and size: a few times a second is enough.
class FileWatch {
public:
    /// The files that differ, by what must be done about them.
    struct Changes {
        std::vector<std::filesystem::path> sources;   ///< Maps, tilesets, templates, projects, rules and cost images.
        std::vector<std::filesystem::path> pictures;  ///< Only a view needs these.

        /// Whether nothing has changed.
        [[nodiscard]] bool empty() const { return sources.empty() && pictures.empty(); }
    };

    /// Takes the files that the world has read, as they are now, to be unchanged. It keeps no reference to the world.
    explicit FileWatch(const World& world);

    /// The files that were written, made or removed since the last call. Those that the world has read since then are
    /// watched from now on.
    [[nodiscard]] Changes changes(const World& world);
    /// Watches one more, such as the file that a failed reload named.
    void watch(const std::filesystem::path& file, bool picture = false);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    struct Watched {
        Stamp stamp;
        bool picture = false;
    };

    [[nodiscard]] static Stamp stamp_of(const std::filesystem::path& file);
    void watch_all_of(const World& world);

    std::map<std::filesystem::path, Watched> files_;
};

}  // namespace tw
