#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include <tilewalk/collide/box_index.hpp>

namespace tw {

/// Solid shapes at a place. Equal tiles share their shapes.
struct Footprint {
    std::shared_ptr<const std::vector<Shape>> shapes;  ///< Relative to `offset`; null for none.
    Position offset;                                   ///< In map space.

    /// Shapes that are in map space already.
    [[nodiscard]] static Footprint of(std::vector<Shape> shapes);
    /// Whether it has no shapes.
    [[nodiscard]] bool empty() const { return !shapes || shapes->empty(); }
    /// In map space, and a subpixel larger all round, so that a line's are not empty.
    [[nodiscard]] Box bounds() const;
    /// Whether a box in map space reaches into any of its shapes.
    [[nodiscard]] bool overlaps(const Box& area) const;
};

/// Whose a footprint is: an object's, by its key, or else a tile's, by its layer and cell.
struct Owner {
    static constexpr std::int64_t no_object = -1;  ///< What `object` is for a tile's.

    std::int64_t object = no_object;  ///< As the key of `Level::set_footprint`.
    /// @{ A tile's index into `Map::layers`, and its cell. Leave them 0 for an object.
    std::size_t layer = 0;
    Cell cell;
    /// @}

    /// Tiles first, row by row, and then objects by key.
    friend bool operator<(const Owner& a, const Owner& b) {
        return std::tie(a.object, a.cell.y, a.cell.x, a.layer) < std::tie(b.object, b.cell.y, b.cell.x, b.layer);
    }
};

/// All the solid shapes of a map that are not whole cells.
class Footprints {
public:
    /// `bucket_side` is in subpixels, as for a `BoxIndex`.
    explicit Footprints(std::int64_t bucket_side) : index_(bucket_side) {}

    /// Replaces what an owner has; an empty footprint removes it. Returns the area that changed, if any did.
    std::optional<Box> set(const Owner& owner, Footprint footprint);
    /// Copies in map space; none if the owner has no footprint.
    [[nodiscard]] std::vector<Shape> shapes_of(const Owner& owner) const;

    /// Calls `visit(owner, footprint)` for each one whose bounds touch `area`, in no particular order.
    template <class Visit>
    void for_each(const Box& area, Visit visit) const {
        index_.for_each(area, [&](std::uint32_t slot) { visit(slots_[slot].first, slots_[slot].second); });
    }

private:
    std::vector<std::pair<Owner, Footprint>> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::map<Owner, std::uint32_t> slot_of_;
    BoxIndex index_;
};

}  // namespace tw
