#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include <tilewalk/level/level_set.hpp>

/// Maps, kinds, tiles, objects and files are stored by name, so that the bytes do not depend on where the game is or on
/// the order in which its maps were read, and outlast edits to them.
namespace tw::wire {

class Reader;
class Writer;

/// Stands for a map that is not there.
inline constexpr auto no_map = static_cast<MapId>(UINT32_MAX);

/// A file's path from the folder of the game's first map.
[[nodiscard]] std::string name_of(const LevelSet& levels, const std::filesystem::path& file);
[[nodiscard]] std::filesystem::path file_of(const LevelSet& levels, std::string_view name);
/// Maps that were built in code and have no file are called `#0`, `#1` and so on.
[[nodiscard]] std::string name_of(const LevelSet& levels, MapId map);
/// Only among those built in code.
[[nodiscard]] std::optional<MapId> find_built_map(const LevelSet& levels, std::string_view name);
/// Reads the map if need be.
[[nodiscard]] Result<MapId> find_map(LevelSet& levels, std::string_view name);

/// A map or a kind is named in full once, and by its number after that.
struct WritingScope {
    explicit WritingScope(const LevelSet* its_levels) : levels(its_levels) {}

    const LevelSet* levels;
    MapId map = no_map;  ///< The one whose tiles and objects are meant.
    std::unordered_map<MapId, std::uint64_t> maps;
    std::unordered_map<std::shared_ptr<const Kind>, std::uint64_t> kinds;
};

struct ReadingScope {
    explicit ReadingScope(LevelSet* its_levels) : levels(its_levels) {}

    LevelSet* levels;
    MapId map = no_map;
    std::vector<MapId> maps;
    std::vector<std::shared_ptr<const Kind>> kinds;
    /// Where to look for a kind that belongs to no map or file.
    std::vector<std::shared_ptr<const Kind>> spare_kinds;
    /// What was named and is not there any more. It is read as `no_map`, null or empty.
    std::vector<Error> misfits;
};

void fields(Writer& writer, MapId& map);
void fields(Reader& reader, MapId& map);
void fields(Writer& writer, std::shared_ptr<const Kind>& kind);
void fields(Reader& reader, std::shared_ptr<const Kind>& kind);
void fields(Writer& writer, std::filesystem::path& file);
void fields(Reader& reader, std::filesystem::path& file);
/// Of the scope's map.
void fields(Writer& writer, TileRef& tile);
void fields(Reader& reader, TileRef& tile);
/// Of the scope's map, or null. One that is gone is read as null, and is no misfit by itself.
void fields(Writer& writer, const LevelObject*& object);
void fields(Reader& reader, const LevelObject*& object);

}  // namespace tw::wire
