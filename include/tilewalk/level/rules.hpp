#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <tilewalk/base/files.hpp>
#include <tilewalk/level/mover.hpp>
#include <tilewalk/level/names.hpp>

namespace tw {

/// A property whose text has a given form, such as `teleport {map},{x},{y}`. More text may follow after a comma.
struct TextPattern {
    Names properties;  ///< Those whose text is tried.
    std::string form;  ///< Plain text, with a word in braces for each value.
};

/// A warp that a game writes inside the text of an object's properties.
struct TextWarp {
    Names classes;                         ///< Of the objects to look at; all objects if empty.
    TextPattern destination;               ///< With `{map}`, `{x}` and `{y}`.
    std::optional<TextPattern> condition;  ///< Must be there too, or the object is no warp.
    std::optional<TextPattern> direction;  ///< With `{direction}`; may be there.
};

/// Faults that a check is not to report: those that agree with every member that is set.
struct Silence {
    std::string kind;            ///< The name of a `FaultKind`.
    std::filesystem::path file;  ///< A file or a folder.
    std::string object;          ///< Its name, its class or its id.
};

/// How a map says what is solid, what costs more, and so on. It starts with the defaults, and each member has a key
/// of the same name in `tilewalk.json`; docs/rules.md describes them.
struct Rules {
    /// What stops a body.
    struct Solid {
        Names layers{"collision", "collisions"};       ///< All on a layer or in a group of such a name.
        Names classes{"collision", "collision-line"};  ///< Objects of such a class.
        Names properties{"collides", "collidable", "solid", "ge_collide"};  ///< Solid if true.
        Names open_properties{"walkable", "passable"};                      ///< Solid if false, and open if true.
        Names if_present;                                                   ///< Solid whatever its value.
        Names if_empty;                                                     ///< Solid if its value is empty.
        Names open_if_present;                                              ///< Open whatever its value.
        bool tile_shapes = true;                                            ///< Whether tiles' collision shapes count.
        bool hidden_layers = true;  ///< Whether hidden layers' tiles count. Collision layers always do.
        bool snap_objects = false;  ///< Moves solid objects' corners to those of cells.
    } solid;                        ///< The keys `solid.*`.

    /// What entering a cell costs. Each member names properties.
    struct Costs {
        /// A number on a tile, layer or object.
        Names properties{"cost", "move_cost", "movement_cost", "ge_cost"};
        Names terrain{"terrain"};   ///< A tile's name in `Mover::terrain`.
        Names image{"cost_image"};  ///< The map's cost image.
    } cost;                         ///< The keys `cost.*`.

    /// Tile properties that list sides, such as `up,left`.
    struct OneWay {
        Names enter;  ///< The only sides by which a square cell is entered.
        Names exit;   ///< The only sides by which it is left.
    } sides;          ///< The keys `sides.*`.

    /// Where the hero begins.
    struct Start {
        /// Classes or names.
        Names objects{"start", "player", "hero", "player start", "player spawn", "spawn point"};
        Names layers{"start"};  ///< With no such object, the first tile of such a layer.
    } start;                    ///< The keys `start.*`.

    /// The properties that make an object a warp.
    struct Warps {
        Names map{"dest_map"};          ///< A file, relative to the warp's own map.
        Names x{"dest_x"};              ///< The column to land in.
        Names y{"dest_y"};              ///< The row.
        Names object{"dest_object"};    ///< The object to land on, in place of a cell.
        Names direction{"direction"};   ///< The only way of moving that fires it.
        std::vector<TextWarp> in_text;  ///< Warps in a game's own notation.
    } warp;                             ///< The keys `warp.*`.

    /// What is drawn over actors, and what under them.
    struct Depth {
        Names fringe{"fringe"};                           ///< Layers whose tiles are sorted with actors.
        Names above{"above#", "above player#", "over#"};  ///< Layers that cover them.
        Names flat{"flat"};                               ///< Properties that keep a tile object under them.
        std::optional<int> actor_layer;                   ///< Actors stand on this tile layer, counted from 0.
    } depth;                                              ///< The keys `depth.*`.

    /// The properties that make tiles into kinds.
    struct States {
        Names state{"state"};    ///< The name of a tile's state.
        Names on_use{"on_use"};  ///< The state that using it leads to.
        Names next{"next"};      ///< The state that follows its animation.
        Names patrol{"patrol"};  ///< On a character, the line that it walks.
    } states;                    ///< The keys `states.*`.

    /// What `World::hero_def` is made from.
    struct Hero {
        /// One with a character; empty for the start object's look, or the built-in one.
        std::filesystem::path tileset;
        Mover mover;                  ///< From the keys `body`, `directions` and `terrain`.
        std::optional<double> speed;  ///< In map pixels a second.
    } hero;                           ///< The keys `hero.*`.

    /// What `check_game` is told.
    struct Check {
        std::vector<Silence> ignore;  ///< A fault that agrees with any of them is only counted.
        int line = 0;                 ///< Of that list in the rules file.
    } check;                          ///< The keys `check.*`.

    std::filesystem::path file;  ///< Where these were read from; empty for the defaults.
};

/// Reads a rules file. An unknown key is an error that suggests the right one.
[[nodiscard]] Result<Rules> load_rules(const std::filesystem::path& file, const FileSource& files = *disk_files());

/// The rules in the nearest `tilewalk.json` in a map's folder or above it, or else the defaults.
[[nodiscard]] Result<Rules> find_rules(const std::filesystem::path& map_file, const FileSource& files = *disk_files());

}  // namespace tw
