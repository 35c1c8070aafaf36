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
    Names properties;
    std::string form;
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
    std::string kind;
    std::filesystem::path file;  ///< A file or a folder.
    std::string object;          ///< Its name, its class or its id.
};

/// How a map says what is solid, what costs more, and so on. It starts with the defaults, and each member has a key
/// of the same name in `tilewalk.json`; docs/rules.md describes them.
struct Rules {
    struct Solid {
        Names layers{"collision", "collisions"};
        Names classes{"collision", "collision-line"};
        Names properties{"collides", "collidable", "solid", "ge_collide"};
        Names open_properties{"walkable", "passable"};
        Names if_present;
        Names if_empty;
        Names open_if_present;
        bool tile_shapes = true;
        bool hidden_layers = true;
        bool snap_objects = false;
    } solid;

    struct Costs {
        Names properties{"cost", "move_cost", "movement_cost", "ge_cost"};
        Names terrain{"terrain"};
        Names image{"cost_image"};
    } cost;

    struct OneWay {
        Names enter;
        Names exit;
    } sides;

    struct Start {
        Names objects{"start", "player", "hero", "player start", "player spawn", "spawn point"};
        Names layers{"start"};
    } start;

    struct Warps {
        Names map{"dest_map"};
        Names x{"dest_x"};
        Names y{"dest_y"};
        Names object{"dest_object"};
        Names direction{"direction"};
        std::vector<TextWarp> in_text;
    } warp;

    struct Depth {
        Names fringe{"fringe"};
        Names above{"above#", "above player#", "over#"};
        Names flat{"flat"};
        std::optional<int> actor_layer;  ///< Actors stand on this tile layer, counted from 0.
    } depth;

    struct States {
        Names state{"state"};
        Names on_use{"on_use"};
        Names next{"next"};
        Names patrol{"patrol"};
    } states;

    struct Hero {
        std::filesystem::path tileset;
        Mover mover;
        std::optional<double> speed;  ///< In map pixels a second.
    } hero;

    struct Check {
        std::vector<Silence> ignore;
        int line = 0;  ///< Of that list in the rules file.
    } check;

    std::filesystem::path file;  ///< Where these were read from; empty for the defaults.
};

/// Reads a rules file. An unknown key is an error that suggests the right one.
[[nodiscard]] Result<Rules> load_rules(const std::filesystem::path& file, const FileSource& files = *disk_files());

/// The rules in the nearest `tilewalk.json` in a map's folder or above it, or else the defaults.
[[nodiscard]] Result<Rules> find_rules(const std::filesystem::path& map_file, const FileSource& files = *disk_files());

}  // namespace tw
