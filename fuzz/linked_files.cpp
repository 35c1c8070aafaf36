// The input is several files with `~` between them: a map, a project, and the files b to e that they may refer to.
#include "exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto files = std::make_shared<tw::MemoryFiles>();
    std::string_view rest(data, size);
    for (const char* name : {"a", "game.tiled-project", "b", "c", "d", "e"}) {
        const std::string_view contents = rest.substr(0, rest.find('~'));
        files->add(name, std::string(contents));
        rest.remove_prefix(std::min(rest.size(), contents.size() + 1));
    }
    tw::MapLoader loader({.files = files});
    tw::fuzz::exercise(loader, "a");
    tw::fuzz::exercise(loader, "a");  // Now from what the loader kept.
    return 0;
}
