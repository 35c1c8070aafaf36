#include "find_maps.hpp"

#include <algorithm>
#include <array>

#include <tilewalk/base/text.hpp>

#include "map_queue.hpp"
#include "references.hpp"

namespace tw::checking {
namespace {

namespace fs = std::filesystem;

/// Games keep all sorts of data as JSON. A map is told by its words, so that one that is cut short is still found.
bool looks_like_json_map(const fs::path& file) {
    const Result<Bytes> bytes = disk_files()->read(file);
    const auto has = [&](std::string_view word) { return bytes->text().contains(word); };
    constexpr std::array marks{R"("tilewidth")", R"("compressionlevel")", R"("infinite")", R"("tilelayer")"};
    return bytes && has(R"("layers")") && std::ranges::any_of(marks, has);
}

bool is_game_file(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".tmx" || extension == ".tmj" || extension == ".world" ||
           (extension == ".json" && looks_like_json_map(file));
}

/// Leaves out what is hidden, and does not follow links to folders, which may form a loop.
Result<> add_files_under(const fs::path& folder, std::vector<fs::path>& files) {
    std::error_code error;
    for (fs::recursive_directory_iterator item(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && item != end; item.increment(error)) {
        std::error_code unknown;
        if (to_utf8(item->path().filename()).starts_with('.')) {
            item.disable_recursion_pending();
        } else if (!item->is_directory(unknown) && is_game_file(item->path())) {
            files.push_back(item->path().lexically_normal());
        }
    }
    return error ? fail(error.message(), folder) : Result<>();
}

Result<std::vector<fs::path>> files_named(const std::vector<fs::path>& maps_or_folders, const DiskIndex& disk) {
    std::vector<fs::path> files;
    for (const fs::path& typed : maps_or_folders) {
        std::error_code error;
        if (!fs::exists(typed, error)) return fail("no such file or folder", typed);
        const fs::path path = disk.spelling(typed).value_or(typed);
        const std::size_t before = files.size();
        if (!fs::is_directory(path, error)) {
            files.push_back(path.lexically_normal());
        } else if (const Result<> listed = add_files_under(path, files); !listed) {
            return fail(listed.error());
        }
        if (files.size() == before) return fail("there is no map in this folder or below it", typed);
    }
    std::ranges::sort(files);
    return files;
}

class WorldFinder {
public:
    WorldFinder(Game& game, std::vector<Fault>& faults) : game_(game), faults_(faults), reader_(game.disk()) {}

    /// One that was not asked for counts only if it loads and lists a map of the game.
    void add(const fs::path& file, bool asked_for) {
        if (!tried_.insert(identity_of(file)).second) return;
        Result<WorldFile> world = reader_.next().load_world(file);
        const auto in_game = [&](const PlacedMap& placed) { return game_.maps.contains(identity_of(placed.file)); };
        if (!asked_for && !(world && std::ranges::any_of(world->maps, in_game))) return;
        check_references(reader_.references(), game_, faults_);
        if (!world) return faults_.push_back(unreadable(world.error()));

        const WorldFile& kept = game_.worlds[file] = std::move(*world);
        for (const PlacedMap& placed : kept.maps) {
            const std::optional<fs::path> found = game_.disk()->spelling(placed.file);
            if (!found) continue;
            MapRecord& map = game_.add_map(*found).first;
            if (map.world == nullptr) std::tie(map.world, map.placed) = std::pair(&kept, &placed);
        }
    }

    void add_those_above(const fs::path& map_file) {
        if (searched_.contains(map_file.parent_path())) return;
        for (const fs::path& folder : folders_above(map_file)) {
            if (!searched_.insert(folder).second) break;
            for (const fs::path& file : game_.disk()->list_ending_in(folder, ".world")) add(file, false);
        }
    }

private:
    Game& game_;
    std::vector<Fault>& faults_;
    MapReader reader_;
    std::set<fs::path> tried_;
    std::set<fs::path> searched_;
};

}  // namespace

Result<> find_maps(const std::vector<fs::path>& maps_or_folders, Game& game, std::vector<Fault>& faults) {
    if (maps_or_folders.empty()) return fail("there is no map to check");
    return files_named(maps_or_folders, *game.disk()).transform([&](const std::vector<fs::path>& files) {
        WorldFinder worlds(game, faults);
        for (const fs::path& file : files) {
            extension_of(file) == ".world" ? worlds.add(file, true) : static_cast<void>(game.add_map(file));
        }
        for (const fs::path& file : files) worlds.add_those_above(file);
    });
}

bool is_whole(const Game& game) {
    std::set<fs::path> folders;
    for (const auto& [identity, map] : game.maps) {
        const auto leads_nowhere = [](const auto& warp) { return warp.second.to == nullptr; };
        if (!map.readable || std::ranges::any_of(map.warps, leads_nowhere)) return false;
        folders.insert(map.file.parent_path());
    }
    return std::ranges::all_of(folders, [&](const fs::path& folder) {
        const auto in_game = [&](const fs::path& file) { return game.maps.contains(identity_of(file)); };
        return std::ranges::all_of(game.disk()->list_ending_in(folder, ".tmx"), in_game) &&
               std::ranges::all_of(game.disk()->list_ending_in(folder, ".tmj"), in_game);
    });
}

}  // namespace tw::checking
