#include <set>

#include <tilewalk/save/file_watch.hpp>

namespace tw {
namespace {

void add_picture(std::vector<std::filesystem::path>& files, const std::optional<ImageRef>& picture) {
    if (picture && !picture->file.empty()) files.push_back(picture->file);
}

void add_pictures(std::vector<std::filesystem::path>& files, const Tileset& tileset) {
    add_picture(files, tileset.image);
    for (const Tile& tile : tileset.tiles) add_picture(files, tile.image);
}

}  // namespace

FileWatch::FileWatch(const World& world) { (void)changes(world); }

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatch::watch(const std::filesystem::path& file, bool picture) {
    if (!file.empty() && !files_.contains(file)) files_.emplace(file, Watched{stamp_of(file), picture});
}

void FileWatch::watch_all_of(const World& world) {
    const LevelSet& levels = world.levels();
    std::vector<std::filesystem::path> pictures;
    std::set<const Tileset*> tilesets;
    for (const MapId id : levels.ids()) {
        const Map& map = levels[id].map();
        for (const std::filesystem::path& source : map.sources) watch(source);
        watch(levels[id].cost_image());
        for (const MapTileset& each : map.tilesets) tilesets.insert(each.tileset.get());
        for (const Layer& layer : map.layers) {
            if (layer.image() != nullptr) add_picture(pictures, layer.image()->image);
        }
    }
    for (const ActorId id : world.actors()) {
        if (const auto& look = world.actor(id)->look) tilesets.insert(&look->tileset());
    }
    for (const PlaceableId id : world.placeables()) {
        if (const auto& kind = world.placeable(id)->kind) tilesets.insert(&kind->tileset());
    }
    for (const Tileset* tileset : tilesets) {
        watch(tileset->file);
        add_pictures(pictures, *tileset);
    }
    for (const std::filesystem::path& picture : pictures) watch(picture, true);

    for (const std::filesystem::path& file : levels.unreadable_files()) watch(file);
    watch(levels.world_file());
    watch(levels.rules().file);
    // A rules file that is not there yet would apply as soon as it is.
    if (levels.opened_file().empty()) return;
    for (const std::filesystem::path& folder : folders_above(levels.opened_file())) watch(folder / "tilewalk.json");
}

FileWatch::Changes FileWatch::changes(const World& world) {
    Changes found;
    for (auto& [file, watched] : files_) {
        const Stamp now = stamp_of(file);
        if (std::exchange(watched.stamp, now) != now)
            (watched.picture ? found.pictures : found.sources).push_back(file);
    }
    watch_all_of(world);
    return found;
}

}  // namespace tw
