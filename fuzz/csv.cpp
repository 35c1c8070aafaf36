// The input is a layer's CSV. The reader takes many values at once; here its answer is checked one value at a time.

#include <format>

#include <tilewalk/map/numbers.hpp>

#include "exercise.hpp"

namespace {

std::optional<std::vector<tw::TileRef>> read_plainly(std::string_view text) {
    std::vector<tw::TileRef> tiles;
    for (text = tw::trimmed(text); !text.empty();) {
        const std::size_t length = std::min(text.find(','), text.size());
        const std::string_view value = tw::trimmed(text.substr(0, length));
        const auto stored = tw::parse_integer(value.empty() ? "0" : value);
        if (!stored || value.starts_with('-') || !std::in_range<std::uint32_t>(*stored)) return std::nullopt;
        tiles.push_back(tw::TileRef::from_stored(static_cast<std::uint32_t>(*stored)));
        text.remove_prefix(std::min(text.size(), length + 1));
    }
    return tiles;
}

bool is_xml_text(char letter) {
    return (letter >= ' ' && letter <= '~' && letter != '<' && letter != '&') || letter == '\n' || letter == '\t';
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    if (!std::ranges::all_of(text, is_xml_text)) return -1;
    const auto expected = read_plainly(text);
    const auto files = std::make_shared<tw::MemoryFiles>();
    files->add("map", std::format(R"(<map width="{}" height="1" tilewidth="1" tileheight="1"><layer>)"
                                  R"(<data encoding="csv">{}</data></layer></map>)",
                                  expected ? std::ssize(*expected) : std::ranges::count(text, ',') + 1, text));
    const tw::Result<tw::Map> map = tw::load_map("map", {.files = files});
    tw::fuzz::require(map.has_value() == expected.has_value(), "the same texts are accepted");
    tw::fuzz::require(!map || std::ranges::equal(map->layers.at(0).tiles()->cells(), *expected),
                      "the cells are the same");
    return 0;
}
