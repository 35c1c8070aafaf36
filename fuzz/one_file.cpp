// The input is one map, tileset or world, as XML or JSON.
#include "exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto files = std::make_shared<tw::MemoryFiles>();
    files->add("input", {data, size});
    files->add("room-1-2.tmx", "");  // For a world's patterns to match.
    tw::MapLoader loader({.files = files});
    tw::fuzz::exercise(loader, "input");
    return 0;
}
