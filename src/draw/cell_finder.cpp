#include "cell_finder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <unordered_set>
#include <utility>

namespace tw {
namespace {

constexpr int block_side = TileLayer::block_side;

bool row_major(Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }

/// Tells which tiles are met for the first time, quickly enough for the millions of cells of a large map.
class TilesMet {
public:
    [[nodiscard]] bool is_new(TileRef tile) {
        const auto bits = std::bit_cast<std::uint32_t>(tile);
        std::uint32_t& recent = recent_[(bits ^ bits >> 20) % recent_.size()];
        if (recent == bits) return false;
        recent = bits;
        return !tile.empty() && all_.insert(bits).second;
    }

private:
    std::array<std::uint32_t, 4096> recent_{};
    std::unordered_set<std::uint32_t> all_;
};

struct Columns {
    int first;
    int end;
};

/// The cells whose anchors lie in a part of the world.
class AnchorWindow {
public:
    AnchorWindow(const Projection& projection, WorldRect anchors, CellRect layer_bounds)
        : projection_(projection),
          anchors_(anchors),
          step_(projection.tile_anchor({1, 0}) - projection.tile_anchor({0, 0})) {
        // The cell lies within one of its own boxes from its anchor.
        const WorldRect box = projection.box(Cell{});
        cells_ = projection.cells_over(anchors.grown(std::max(box.width, box.height))).intersection(layer_bounds);
        const Size tile = projection.tile_size;
        const bool flattened = std::int64_t{projection.skew_x} * projection.skew_y == tile.area();
        if (projection.orientation == Orientation::oblique && flattened) cells_ = layer_bounds;
    }

    [[nodiscard]] CellRect cells() const { return cells_; }

    /// A row that is drawn aslant crosses the window in only a few of the columns of `cells()`.
    [[nodiscard]] Columns columns(int row) const {
        if (projection_.staggered()) return {cells_.x, cells_.right()};
        double first = cells_.x;
        double end = cells_.right();
        const auto narrow = [&](double start, double step, double low, double high) {
            if (step == 0) {
                if (start < low || start > high) end = first;
                return;
            }
            const auto [enters, leaves] = std::minmax({(low - start) / step, (high - start) / step});
            first = std::min(end, std::max(first, std::ceil(enters)));
            end = std::max(first, std::min(end, std::floor(leaves) + 1));
        };
        const WorldPoint start = projection_.tile_anchor({0, row});
        narrow(start.x, step_.x, anchors_.x, anchors_.right());
        narrow(start.y, step_.y, anchors_.y, anchors_.bottom());
        return {static_cast<int>(first), static_cast<int>(end)};
    }

private:
    const Projection& projection_;
    WorldRect anchors_;
    WorldPoint step_;
    CellRect cells_;
};

void collect_finite(const TileLayer& layer, const AnchorWindow& window, std::vector<Cell>& cells) {
    const TileLayer::Block all{layer.bounds(), layer.cells()};
    for (int y = window.cells().y; y < window.cells().bottom(); ++y) {
        const Columns columns = window.columns(y);
        for (int x = columns.first; x < columns.end; ++x) {
            if (!all.at({x, y}).empty()) cells.push_back({x, y});
        }
    }
}

/// `strip` is one row of an infinite layer's blocks.
void collect_strip(const TileLayer& layer, std::span<const Cell> strip, const AnchorWindow& window,
                   std::vector<Cell>& cells) {
    const int bottom = std::min(window.cells().bottom(), strip.front().y + block_side);
    for (int y = std::max(window.cells().y, strip.front().y); y < bottom; ++y) {
        const Columns columns = window.columns(y);
        auto block = std::ranges::upper_bound(strip, columns.first - block_side, {}, &Cell::x);
        for (; block != strip.end() && block->x < columns.end; ++block) {
            const int end = std::min(columns.end, block->x + block_side);
            for (int x = std::max(columns.first, block->x); x < end; ++x) {
                if (!layer.at({x, y}).empty()) cells.push_back({x, y});
            }
        }
    }
}

void collect_infinite(const TileLayer& layer, std::span<const Cell> blocks, const AnchorWindow& window,
                      std::vector<Cell>& cells) {
    auto first = std::ranges::upper_bound(blocks, window.cells().y - block_side, {}, &Cell::y);
    while (first != blocks.end() && first->y < window.cells().bottom()) {
        const auto end = std::ranges::upper_bound(first, blocks.end(), first->y, {}, &Cell::y);
        collect_strip(layer, {first, end}, window, cells);
        first = end;
    }
}

/// Rearranges cells that are listed row by row.
void put_in_drawing_order(const Map& map, std::vector<Cell>& cells) {
    const Projection& projection = map.projection;
    const auto sort_by = [&](auto key) { std::ranges::sort(cells, {}, key); };
    if (projection.orientation == Orientation::isometric) {
        sort_by([](Cell cell) { return (std::int64_t{cell.x + cell.y} << 32) + cell.x; });
    } else if (projection.staggered()) {
        if (projection.stagger_axis == StaggerAxis::y) return;
        sort_by(
            [&](Cell cell) { return (std::int64_t{2 * cell.y + (projection.shifted(cell) ? 1 : 0)} << 32) + cell.x; });
    } else {
        const bool up = map.render_order == RenderOrder::right_up || map.render_order == RenderOrder::left_up;
        const bool left = map.render_order == RenderOrder::left_down || map.render_order == RenderOrder::left_up;
        if (up) std::ranges::reverse(cells);
        for (auto row = cells.begin(); up != left && row != cells.end();) {
            const auto end = std::find_if(row, cells.end(), [y = row->y](Cell cell) { return cell.y != y; });
            std::reverse(row, end);
            row = end;
        }
    }
}

}  // namespace

Result<CellFinder> CellFinder::create(const TileLayer& layer, TileLooks& looks) {
    CellFinder finder;
    TilesMet met;
    for (const TileLayer::Block& block : layer.blocks(layer.bounds())) {
        if (layer.infinite()) finder.blocks_.push_back(block.area.corner());
        for (const TileRef tile : block.cells) {
            if (!met.is_new(tile)) continue;
            if (const Result<> read = finder.extend_reach(tile, looks); !read) return fail(read.error());
        }
    }
    return finder;
}

Result<> CellFinder::add(const TileLayer& layer, Cell cell, TileLooks& looks) {
    const TileRef tile = layer.at(cell);
    if (tile.empty()) return {};
    const Cell corner = block_corner(cell);
    const auto place = std::ranges::lower_bound(blocks_, corner, row_major);
    if (layer.infinite() && (place == blocks_.end() || *place != corner)) blocks_.insert(place, corner);
    return extend_reach(tile, looks);
}

Result<> CellFinder::extend_reach(TileRef tile, TileLooks& looks) {
    return looks.each_frame(tile, [&](const TileLook& look) {
        constexpr double anchor_rounding = 2;
        reach_ = reach_.united(look.in_cell.box().grown(anchor_rounding));
        longest_side_ = std::max({longest_side_, look.size.width, look.size.height});
    });
}

WorldPoint CellFinder::anchor(const Projection& projection, Cell cell) const {
    WorldPoint point = projection.tile_anchor(cell);
    if (projection.orientation != Orientation::isometric) return point;
    const Size tile = projection.tile_size;
    if (tile.height % 2 == 1) point.y += 0.5;
    if (tile.width % 2 == 1) {
        // In Tiled's pictures, the rounding depends on how far the largest tile overhangs whole cells.
        const int overhang = longest_side_ % tile.width;
        point.x = std::ceil(point.x + (overhang == 0 ? 0 : 0.5) + (overhang > tile.width / 2 ? 0.5 : 0));
    }
    return point;
}

void CellFinder::find(const Map& map, const TileLayer& layer, WorldRect area, std::vector<Cell>& cells) const {
    cells.clear();
    if (reach_.empty()) return;
    const WorldRect anchors = WorldRect::from_edges(area.x - reach_.right(), area.y - reach_.bottom(),
                                                    area.right() - reach_.x, area.bottom() - reach_.y);
    const AnchorWindow window(map.projection, anchors, layer.bounds());
    if (window.cells().empty()) return;
    if (layer.infinite()) {
        collect_infinite(layer, blocks_, window, cells);
    } else {
        collect_finite(layer, window, cells);
    }
    put_in_drawing_order(map, cells);
}

}  // namespace tw
