#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <tilewalk/level/landscape.hpp>
#include <tilewalk/world/actor.hpp>

namespace tw {

/// What an actor's neighbours need to know of it, kept apart from the rest so that they read one cache line.
struct alignas(64) Presence {
    static constexpr std::uint32_t nobody = 0;

    Box box;
    Position velocity;  ///< Its last tick's movement.
    Crowding crowding = Crowding::ignore;
    std::uint32_t next = nobody;  ///< One more than the index of the next actor in its bucket.
    std::uint32_t previous = nobody;
};

/// The actors of one map, in buckets of a few cells. Those that stand still cost nothing to keep.
class Crowd {
public:
    explicit Crowd(const Landscape& landscape, bool infinite);

    void add(std::vector<Presence>& everyone, std::uint32_t index, Cell cell);
    void remove(std::vector<Presence>& everyone, std::uint32_t index, Cell cell);
    void move(std::vector<Presence>& everyone, std::uint32_t index, Cell from, Cell to);
    /// Where the buckets round a cell are kept, for asking memory for them early.
    [[nodiscard]] std::array<const std::uint32_t*, 3> rows_round(Cell cell) const {
        const Cell bucket = bucket_of(cell);
        return {heads_.find(bucket - Cell{0, 1}), heads_.find(bucket), heads_.find(bucket + Cell{0, 1})};
    }
    [[nodiscard]] bool has_blockers() const { return blockers_ > 0; }

    /// Calls `visit(link)` with the first link of each bucket that could hold an actor whose body overlaps `area`.
    template <class Visit>
    void for_each_bucket(const Box& area, Visit visit) const {
        const Box feet = box_around(area.centre(), Position{area.width + 2, area.height + 2} + largest_body_);
        const CellRect cells = landscape_->cells().cells_over(feet);
        const auto visit_part = [&](const CellRect& part) {
            for_each_cell(buckets_over(part), [&](Cell bucket) { visit(heads_.at(bucket)); });
        };
        if (cells.width <= 64 && cells.height <= 64) return visit_part(cells);
        if (!infinite_) return visit_part(cells.intersection(landscape_->bounds()));
        for (const CellRect& part : landscape_->parts_of(cells)) visit_part(part);
    }

    /// Calls `visit(index, presence)` for each actor whose body overlaps `area`, in no particular order.
    template <class Visit>
    void for_each(const std::vector<Presence>& everyone, const Box& area, Visit visit) const {
        for_each_bucket(area, [&](std::uint32_t link) {
            for (; link != Presence::nobody; link = everyone[link - 1].next) {
                if (everyone[link - 1].box.overlaps(area)) visit(link - 1, everyone[link - 1]);
            }
        });
    }

private:
    static Cell bucket_of(Cell cell) { return {cell.x >> 1, cell.y >> 1}; }
    static CellRect buckets_over(const CellRect& cells) {
        const Cell first = bucket_of(cells.corner());
        const Cell last = bucket_of({cells.right() - 1, cells.bottom() - 1});
        return CellRect::from_edges(first.x, first.y, last.x + 1, last.y + 1);
    }
    void link(std::vector<Presence>& everyone, std::uint32_t index, Cell cell);
    void unlink(std::vector<Presence>& everyone, std::uint32_t index, Cell cell);

    const Landscape* landscape_;
    bool infinite_;
    CellTable<std::uint32_t> heads_;
    Position largest_body_;
    int blockers_ = 0;
};

}  // namespace tw
