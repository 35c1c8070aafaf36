#pragma once

#include <cstdlib>

#include <tilewalk/save/save.hpp>

namespace tw::fuzz {

/// Two rooms in memory, with a door, a character, a trigger, a warp and an object for the factory.
inline World small_game() {
    constexpr const char* room = R"(<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="things.tsx"/>
<layer name="ground" width="6" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0</data></layer>
<objectgroup><object id="1" type="start" x="8" y="8"/><object id="2" gid="1" x="32" y="16"/>
<object id="3" gid="3" x="16" y="48"/><object id="4" type="key" x="48" y="16" width="16" height="16"/>
<object id="5" x="80" y="32" width="16" height="16"><properties><property name="dest_map" value="b"/>
<property name="dest_x" value="0"/><property name="dest_y" value="1"/></properties></object></objectgroup></map>)";
    const auto files = std::make_shared<MemoryFiles>();
    files->add("a.tmx", room);
    files->add("b.tmx", room);
    files->add("things.tsx", R"(<tileset name="things" tilewidth="16" tileheight="16" tilecount="4">
<tile id="0" type="door"><properties><property name="state" value="shut"/><property name="on_use" value="open"/>
</properties><objectgroup><object width="16" height="16"/></objectgroup></tile>
<tile id="1" type="door"><properties><property name="state" value="open"/><property name="next" value="shut"/>
</properties></tile><tile id="2" type="cat"><properties><property name="state" value="stand_south"/></properties></tile>
<tile id="3"><properties><property name="solid" value="true"/></properties></tile></tileset>)");
    WorldOptions options{.maps = {.load = {.files = files}}};
    options.factory.add("key", [](World& world, const Blueprint& key) { world.place(key.placeable); });
    return World::load("a.tmx", options).value();
}

/// Whatever state an input has led to must run on, and must come through a save.
inline void live_on(World& world) {
    for (int tick = 0; tick < 20; ++tick) world.step();
    const Result<std::string> save = save_to_bytes(world);
    if (!save || !restore_from_bytes(world, *save)) std::abort();
}

}  // namespace tw::fuzz
