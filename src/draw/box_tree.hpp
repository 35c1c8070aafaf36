#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <tilewalk/base/geometry.hpp>

namespace tw {

/// A fixed set of numbered boxes, which finds those that overlap an area without trying them all.
class BoxTree {
public:
    BoxTree() = default;
    /// The boxes are numbered by their place. Empty ones are never found.
    explicit BoxTree(std::span<const WorldRect> boxes) {
        for (std::size_t number = 0; number < boxes.size(); ++number) {
            const WorldRect box = boxes[number];
            if (!box.empty() && std::isfinite(box.right() + box.bottom())) nodes_.push_back({box, box, number});
        }
        arrange(nodes_);
    }

    /// Calls `visit(number)` for each box that overlaps `area`, in no particular order.
    template <class Visit>
    void find(WorldRect area, const Visit& visit) const {
        search(nodes_, area, visit);
    }

private:
    /// A run of nodes is a tree: its middle one is the root, and the runs on either side are the branches.
    struct Node {
        WorldRect box;
        WorldRect around_branches;
        std::size_t number;
    };

    static void arrange(std::span<Node> run) {
        if (run.empty()) return;
        WorldRect around;
        for (const Node& node : run) around = around.united(node.box);
        const std::size_t middle = run.size() / 2;
        std::ranges::nth_element(run, run.begin() + middle, {}, [&](const Node& node) {
            return around.width > around.height ? node.box.centre().x : node.box.centre().y;
        });
        run[middle].around_branches = around;
        arrange(run.first(middle));
        arrange(run.subspan(middle + 1));
    }

    template <class Visit>
    static void search(std::span<const Node> run, const WorldRect& area, const Visit& visit) {
        const std::size_t middle = run.size() / 2;
        if (run.empty() || !run[middle].around_branches.overlaps(area)) return;
        if (run[middle].box.overlaps(area)) visit(run[middle].number);
        search(run.first(middle), area, visit);
        search(run.subspan(middle + 1), area, visit);
    }

    std::vector<Node> nodes_;
};

}  // namespace tw
