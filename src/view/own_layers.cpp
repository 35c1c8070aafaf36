#include "own_layers.hpp"

#include <algorithm>

namespace tw {
namespace {

std::optional<Pass> pass_at(const ShownMap& map, const OwnLayers::Anchor& anchor) {
    if (const auto* index = std::get_if<std::size_t>(&anchor)) return pass_before(map, *index);
    const std::vector<Layer>& layers = map.level->map().layers;
    auto index = static_cast<std::size_t>(std::ranges::find(layers, std::get<std::string>(anchor), &Layer::name) -
                                          layers.begin());
    if (index == layers.size() || !(map.opacities[index] > 0)) return std::nullopt;
    // A group ends with its last member.
    const std::size_t named = index;
    while (index + 1 < layers.size() && layers[index + 1].parent >= named) ++index;
    return after(pass_of(map, index));
}

}  // namespace

LayerId OwnLayers::add(Anchor anchor, View::DrawLayer draw) {
    const auto id = static_cast<LayerId>(++added_);
    const auto place = std::ranges::upper_bound(entries_, anchor, {}, &Entry::anchor);
    entries_.insert(place, {id, std::move(anchor), std::move(draw)});
    return id;
}

void OwnLayers::remove(LayerId id) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.id == id; });
}

OwnLayers::Entry* OwnLayers::find(LayerId id) {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found == entries_.end() ? nullptr : &*found;
}

void OwnLayers::draw(const Drawing& drawing, const ShownMap& map, Pile& pile) const {
    for (const Entry& entry : entries_) {
        const std::optional<Pass> pass =
            entry.shown && entry.opacity > 0 && entry.draw ? pass_at(map, entry.anchor) : std::nullopt;
        if (!pass) continue;
        entry.draw(drawing);
        pile.rank({*pass}, entry.opacity);
    }
}

}  // namespace tw
