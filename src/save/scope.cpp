#include "scope.hpp"

#include <format>

#include <tilewalk/base/text.hpp>

#include "plain_fields.hpp"

namespace tw::wire {
namespace {

namespace fs = std::filesystem;

template <class Scope>
const Level* level_in(const Scope& scope) {
    return scope.levels != nullptr && scope.levels->contains(scope.map) ? &(*scope.levels)[scope.map] : nullptr;
}

/// Writes a thing's number, from 1, and returns whether this is its first mention.
template <class Key>
bool mention(Writer& writer, std::unordered_map<Key, std::uint64_t>& known, const Key& key) {
    const auto [entry, is_new] = known.try_emplace(key, known.size() + 1);
    writer.number(entry->second);
    return is_new;
}

/// Reads a thing's number and, if it is new, calls `resolve` for the name that follows.
template <class Thing, class Resolve>
Thing mentioned(Reader& reader, std::vector<Thing>& known, Thing nothing, Resolve resolve) {
    const auto number = reader.take<std::uint64_t>();
    if (number == 0) return nothing;
    if (number > known.size() + 1 || reader.scope.levels == nullptr) {
        reader.refuse();
        return nothing;
    }
    if (number > known.size()) known.push_back(resolve());
    return known[number - 1];
}

struct KindName {
    fs::path file;       // Of its tileset, if that has one.
    MapId map = no_map;  // Otherwise, the map that holds the tileset, if any does.
    std::string tileset;
    std::string name;
};

template <class Archive>
void fields(Archive& archive, KindName& kind) {
    archive(kind.file, kind.map, kind.tileset, kind.name);
}

MapId home_of(const LevelSet& levels, const std::shared_ptr<const Kind>& kind) {
    for (const MapId map : levels.ids()) {
        if (kind->tileset().file.empty() && std::ranges::count(levels[map].kinds(), kind) > 0) return map;
    }
    return no_map;
}

Result<std::shared_ptr<const Kind>> find_kind(ReadingScope& scope, const KindName& wanted) {
    LevelSet& levels = *scope.levels;
    if (!wanted.file.empty()) {
        return levels.loader().load_tileset(wanted.file).and_then([&](const auto& tileset) {
            return Kind::find_in(tileset, wanted.name, levels.rules());
        });
    }
    for (const auto& kind : levels.contains(wanted.map) ? levels[wanted.map].kinds() : scope.spare_kinds) {
        if (kind->name() == wanted.name && kind->tileset().name == wanted.tileset) return kind;
    }
    return fail(std::format("the tileset \"{}\" has no kind \"{}\"", wanted.tileset, wanted.name));
}

/// A tile's gid changes when a tileset before it grows, and its id in its own tileset does not.
struct TileName {
    std::optional<std::pair<std::size_t, std::string>> tileset;  // Its index and its name.
    int id = 0;                                                  // The gid, if it is in no tileset.
    Flip flip;
};

template <class Archive>
void fields(Archive& archive, TileName& tile) {
    archive(tile.id, tile.tileset, tile.flip.horizontal, tile.flip.vertical, tile.flip.diagonal, tile.flip.turn_120);
}

const MapTileset* find_tileset(const Map& map, std::size_t index, const std::string& name) {
    const auto named = [&](const MapTileset& each) { return each.tileset->name == name; };
    if (index < map.tilesets.size() && named(map.tilesets[index])) return &map.tilesets[index];
    const auto found = std::ranges::find_if(map.tilesets, named);
    return found == map.tilesets.end() ? nullptr : &*found;
}

}  // namespace

std::string name_of(const LevelSet& levels, const fs::path& file) {
    if (file.empty()) return {};
    const fs::path folder = identity_of(levels[MapId{}].map().file.parent_path() / "any").parent_path();
    return to_utf8(identity_of(file).lexically_proximate(folder));
}

fs::path file_of(const LevelSet& levels, std::string_view name) {
    return file_named(name, levels[MapId{}].map().file.parent_path());
}

std::string name_of(const LevelSet& levels, MapId map) {
    if (!levels[map].map().file.empty()) return name_of(levels, levels[map].map().file);
    std::size_t earlier = 0;
    for (std::size_t index = 0; index < static_cast<std::size_t>(map); ++index)
        earlier += levels[static_cast<MapId>(index)].map().file.empty() ? 1 : 0;
    return std::format("#{}", earlier);
}

std::optional<MapId> find_built_map(const LevelSet& levels, std::string_view name) {
    for (const MapId map : levels.ids()) {
        if (levels.built_in_code(map) && name_of(levels, map) == name) return map;
    }
    return std::nullopt;
}

Result<MapId> find_map(LevelSet& levels, std::string_view name) {
    const std::optional<MapId> built = find_built_map(levels, name);
    return built ? *built : levels.load(file_of(levels, name));
}

void fields(Writer& writer, MapId& map) {
    WritingScope& scope = writer.scope;
    if (scope.levels == nullptr || !scope.levels->contains(map)) return writer.number(0);
    if (mention(writer, scope.maps, map)) writer.text(name_of(*scope.levels, map));
}

void fields(Reader& reader, MapId& map) {
    map = mentioned(reader, reader.scope.maps, no_map, [&] {
        const Result<MapId> found = find_map(*reader.scope.levels, reader.take<std::string>());
        if (!found) reader.scope.misfits.push_back(found.error());
        return found.value_or(no_map);
    });
}

void fields(Writer& writer, std::shared_ptr<const Kind>& kind) {
    if (!kind || writer.scope.levels == nullptr) return writer.number(0);
    if (mention(writer, writer.scope.kinds, kind))
        writer(KindName{kind->tileset().file, home_of(*writer.scope.levels, kind), kind->tileset().name, kind->name()});
}

void fields(Reader& reader, std::shared_ptr<const Kind>& kind) {
    kind = mentioned(reader, reader.scope.kinds, {}, [&] {
        const Result<std::shared_ptr<const Kind>> found = find_kind(reader.scope, reader.take<KindName>());
        if (!found) reader.scope.misfits.push_back(found.error());
        return found.value_or(nullptr);
    });
}

void fields(Writer& writer, fs::path& file) {
    writer.text(writer.scope.levels != nullptr ? name_of(*writer.scope.levels, file) : to_utf8(file));
}

void fields(Reader& reader, fs::path& file) {
    const auto name = reader.take<std::string>();
    file = reader.scope.levels != nullptr ? file_of(*reader.scope.levels, name) : path_from_utf8(name);
}

void fields(Writer& writer, TileRef& tile) {
    if (tile.empty()) return writer(std::optional<TileName>{});
    TileName name{.id = tile.gid(), .flip = tile.flip()};
    const Level* level = level_in(writer.scope);
    if (const auto found = level != nullptr ? level->map().find_tile(tile) : std::nullopt) {
        name.tileset = {found->tileset_index, found->tileset->name};
        name.id = found->id;
    }
    writer(std::optional(name));
}

void fields(Reader& reader, TileRef& tile) {
    tile = {};
    const auto name = reader.take<std::optional<TileName>>();
    const Level* level = level_in(reader.scope);
    if (!name || level == nullptr) return;
    const MapTileset* home =
        name->tileset ? find_tileset(level->map(), name->tileset->first, name->tileset->second) : nullptr;
    if (name->tileset && home == nullptr) {
        const std::string cause = std::format("there is no tileset \"{}\"", name->tileset->second);
        return reader.scope.misfits.push_back({cause, level->map().file});
    }
    const std::int64_t gid = std::int64_t{name->id} + (home != nullptr ? home->first_gid : 0);
    if (gid < 1 || gid > TileRef::max_gid) return reader.refuse();
    tile = TileRef(static_cast<int>(gid), name->flip);
}

// An object's id names it. Its index finds it sooner, and tells apart the objects of old maps, which have no ids.
using ObjectName = std::optional<std::pair<int, std::size_t>>;

void fields(Writer& writer, const LevelObject*& object) {
    const Level* level = level_in(writer.scope);
    const bool known = object != nullptr && level != nullptr && level->owns(*object);
    writer(known ? ObjectName({object->object->id, level->index_of(*object)}) : std::nullopt);
}

void fields(Reader& reader, const LevelObject*& object) {
    object = nullptr;
    const auto name = reader.take<ObjectName>();
    const Level* level = level_in(reader.scope);
    if (!name || level == nullptr) return;
    const auto [id, index] = *name;
    const bool in_its_place = index < level->objects().size() && level->objects()[index].object->id == id;
    object = in_its_place ? &level->objects()[index] : id != 0 ? level->find_object(id) : nullptr;
}

}  // namespace tw::wire
