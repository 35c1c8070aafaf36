// The input is the contents of a replay whose checksum is right.
#include <tilewalk/save/replay.hpp>

#include "envelope.hpp"
#include "small_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    tw::World world = tw::fuzz::small_game();
    const std::string sealed = tw::wire::seal(tw::wire::FileKind::replay, {data, size}, world.levels(), {}).value();
    tw::Result<tw::Replay> replay = tw::Replay::from_bytes(world, sealed);
    if (!replay) return 0;
    while (!replay->finished()) replay->step();
    tw::fuzz::live_on(world);
    return 0;
}
