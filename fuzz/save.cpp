// The input is tried as a save, and as the contents of one whose checksum is right.
#include "envelope.hpp"
#include "small_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    tw::World world = tw::fuzz::small_game();
    const std::string sealed = tw::wire::seal(tw::wire::FileKind::save, {data, size}, world.levels(), {}).value();
    if (tw::restore_from_bytes(world, {data, size}) || tw::restore_from_bytes(world, sealed)) tw::fuzz::live_on(world);
    return 0;
}
