#pragma once

#include <string>
#include <variant>
#include <vector>

#include <tilewalk/view/view.hpp>

#include "pile.hpp"

namespace tw {

/// The layers that a program has added to a view.
class OwnLayers {
public:
    /// The index of the map's layer that one comes before, or the name of the one that it comes after.
    using Anchor = std::variant<std::size_t, std::string>;
    struct Entry {
        LayerId id;
        Anchor anchor;
        View::DrawLayer draw;
        bool shown = true;
        double opacity = 1;
    };

    LayerId add(Anchor anchor, View::DrawLayer draw);
    void remove(LayerId id);
    /// Null for one that has been removed.
    [[nodiscard]] Entry* find(LayerId id);

    void draw(const Drawing& drawing, const ShownMap& map, Pile& pile) const;

private:
    std::vector<Entry> entries_;  // By anchor.
    std::uint32_t added_ = 0;
};

}  // namespace tw
