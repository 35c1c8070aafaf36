#pragma once

#include <tilewalk/save/save.hpp>

#include "support/play.hpp"
#include "support/scratch_folder.hpp"

/// A game of two maps on the disk, which a test edits as a designer would.
namespace tw::test {

inline constexpr const char* things_tileset = R"(<tileset name="things" tilewidth="16" tileheight="16" tilecount="4">
<tile id="0" type="door"><properties><property name="state" value="closed"/><property name="on_use" value="open"/>
</properties><objectgroup><object width="16" height="16"/></objectgroup></tile>
<tile id="1" type="door"><properties><property name="state" value="open"/></properties></tile>
<tile id="2" type="cat"><properties><property name="state" value="stand_south"/></properties></tile></tileset>)";

inline const std::string yard_objects = R"(<tileset firstgid="10" source="../things.tsx"/><objectgroup>
<object id="1" type="start" x="8" y="8"/>
<object id="2" name="gate" gid="10" x="48" y="16"><properties><property name="note" value="old"/></properties></object>
<object id="3" name="Tom" gid="12" x="16" y="48"><properties><property name="says" value="mew"/></properties></object>
<object id="4" name="in" x="96" y="32" width="16" height="16"><properties><property name="dest_map" value="shed"/>
<property name="dest_x" value="1"/><property name="dest_y" value="1"/></properties></object></objectgroup>)";

inline std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
}

struct GameFolder {
    GameFolder() {
        folder.write("game/things.tsx", things_tileset);
        folder.write("game/maps/shed.tmx", tmx(field(4, 4)));
        write_yard(field(8, 4), yard_objects);
    }
    void write_yard(const Rows& rows, const std::string& objects) {
        folder.write("game/maps/yard.tmx", tmx(rows, objects));
    }
    [[nodiscard]] World open(const std::string& game = "game") const {
        return must(World::load(folder.path() / game / "maps/yard.tmx"));
    }

    ScratchFolder folder;
};

}  // namespace tw::test
