#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tilewalk/world/world.hpp>

namespace tw {

/// The whole state of a world. It names the maps, and does not hold them.
[[nodiscard]] Result<std::string> save_to_bytes(const World& world);
/// The same in a file, which is replaced all at once or not at all.
[[nodiscard]] Result<> save_to_file(const World& world, const std::filesystem::path& file);

/// How a world that was restored differs from the one that was saved. If both lists are empty, it does not.
struct Restored {
    std::vector<std::filesystem::path> changed_maps;  ///< Those that are not as they were at the save.
    std::vector<Error> misfits;  ///< What had to be moved or dropped, because it no longer fits those maps.
};

/// @{ Replaces all that a world holds with a save of the same game: one whose first map has the same name.
///
/// The maps are read again, and those built in code are taken from the world as they were before any edit. The factory
/// is called only for objects that are new. Ids are those of the saved world; pointers and references into the world
/// end. On failure the world is left as it was.
[[nodiscard]] Result<Restored> restore_from_bytes(World& world, std::string_view bytes);
[[nodiscard]] Result<Restored> restore_from_file(World& world, const std::filesystem::path& file);
/// @}

/// Reads a running world's maps, tilesets and rules again, as if it were saved and restored. It fails, and changes
/// nothing, if a map is broken or one in use is missing. The hero takes the new rules' look, body and speed. Rules that
/// the options hold are not read again: give new options for that.
[[nodiscard]] Result<Restored> reload(World& world, std::optional<LevelSetOptions> maps = {});

/// The files that a game was opened with. Each is empty if there was none, or if it was not on the disk.
struct Origin {
    std::filesystem::path map;         ///< The first map, or the `.world` file.
    std::filesystem::path rules;       ///< The rules file that was in use.
    std::filesystem::path cost_image;  ///< As `LevelSetOptions::cost_image`.
};

/// The game that a save or a replay in a file is of: beside that file as it was then or, failing that, in its old
/// place.
[[nodiscard]] Result<Origin> origin_of(const std::filesystem::path& file);

}  // namespace tw
