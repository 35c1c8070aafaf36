#include <deque>
#include <format>
#include <set>
#include <tuple>

#include <tilewalk/path/ground_map.hpp>

#include "board.hpp"

namespace tw {

struct GroundMap::State {
    static constexpr int chunk_side = 16;
    using Chunk = std::array<GroundKind, std::size_t{chunk_side} * chunk_side>;
    /// The cell that comes first in reading order, and then the other, each as y and x.
    using Wall = std::array<int, 4>;

    struct Mover {
        MoverDef def;
        Grid grid;
    };

    static Cell chunk_corner(Cell cell) { return {cell.x & -chunk_side, cell.y & -chunk_side}; }
    static int place_in_chunk(Cell cell) {
        return (cell.y & (chunk_side - 1)) * chunk_side + (cell.x & (chunk_side - 1));
    }
    static Wall wall_between(Cell a, Cell b) { return std::min(Wall{a.y, a.x, b.y, b.x}, Wall{b.y, b.x, a.y, a.x}); }

    [[nodiscard]] GroundKind kind(Cell cell) const {
        const auto found = chunks.find(chunk_corner(cell));
        return found == chunks.end() ? 0 : found->second[place_in_chunk(cell)];
    }

    [[nodiscard]] bool straddles_wall(CellRect body) const {
        for (int y = body.y; y < body.bottom() && body.width > 1; ++y) {
            const auto last = walls.lower_bound({y, body.right()});
            for (auto wall = walls.lower_bound({y, body.x, y - 1}); wall != last && (*wall)[1] < body.right(); ++wall) {
                if (body.contains({(*wall)[3], (*wall)[2]})) return true;
            }
        }
        return false;
    }

    [[nodiscard]] Cost cost_for(const MoverDef& def, Cell place) const {
        const CellRect body{place.x, place.y, def.body, def.body};
        Cost dearest = Cost::from_units(1);
        for (int y = body.y; y < body.bottom(); ++y) {
            for (int x = body.x; x < body.right(); ++x) {
                const GroundKind under = kind({x, y});
                if (under == 0 || under >= def.costs.size()) return Cost::blocked();
                dearest = std::max(dearest, def.costs[under]);
            }
        }
        return straddles_wall(body) ? Cost::blocked() : dearest;
    }

    /// Prices every place at which the mover's body would cover some of `changed`.
    void reprice(Mover& mover, CellRect changed) const {
        const int reach = mover.def.body - 1;
        const CellRect places = changed.united(changed.moved({-reach, -reach})).intersection(blank.bounds());
        std::vector<Cost> costs;
        for (int y = places.y; y < places.bottom(); ++y) {
            for (int x = places.x; x < places.right(); ++x) costs.push_back(cost_for(mover.def, {x, y}));
        }
        std::ignore = mover.grid.set_costs(places, costs);  // In bounds, so it cannot fail.
    }

    void apply_wall(Mover& mover, Wall wall, bool stands) const {
        const Cell first{wall[1], wall[0]};
        if (mover.def.body == 1) {
            std::ignore = mover.grid.set_wall(first, {wall[3], wall[2]}, stands);  // Checked by the caller.
        } else {
            reprice(mover, {first.x, first.y, 1, 1});
        }
    }

    Grid blank;  ///< Knows the bounds and the topology.
    std::map<Cell, Chunk, routing::ReadingOrder> chunks;
    std::set<Wall> walls;
    std::deque<Mover> movers;
};

Result<GroundMap> GroundMap::create(CellRect bounds, Topology topology) {
    return Grid::create({bounds, topology, Cost::blocked()}).transform([](Grid blank) {
        return GroundMap(std::make_unique<State>(State{std::move(blank)}));
    });
}

GroundMap::GroundMap(std::unique_ptr<State> state) : state_(std::move(state)) {}
GroundMap::GroundMap(GroundMap&& other) noexcept = default;
GroundMap& GroundMap::operator=(GroundMap&& other) noexcept = default;
GroundMap::~GroundMap() = default;

Result<Grid*> GroundMap::add_mover(MoverDef def) {
    const Topology topology = state_->blank.topology();
    if (def.body < 1 || def.body > largest_body) {
        return fail(std::format("a body must be 1 to {} cells wide, not {}", largest_body, def.body));
    }
    if (def.body > 1 && topology.shape != CellShape::square) return fail("a body wider than a cell needs square cells");
    return Grid::create({state_->blank.bounds(), topology, Cost::blocked()}).transform([&](Grid grid) {
        State::Mover& mover = state_->movers.emplace_back(State::Mover{std::move(def), std::move(grid)});
        for (const auto& [corner, chunk] : state_->chunks) {
            state_->reprice(mover, {corner.x, corner.y, State::chunk_side, State::chunk_side});
        }
        for (const State::Wall& wall : state_->walls) state_->apply_wall(mover, wall, true);
        return &mover.grid;
    });
}

GroundKind GroundMap::kind(Cell cell) const { return state_->kind(cell); }

Receipt<> GroundMap::set_kind(Cell cell, GroundKind kind) { return set_kinds({cell.x, cell.y, 1, 1}, {&kind, 1}); }

Receipt<> GroundMap::set_kinds(CellRect area, std::span<const GroundKind> kinds) {
    return state_->blank.board().check_area(area, kinds.size()).transform([&] {
        auto kind = kinds.begin();
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x, ++kind) {
                if (*kind != state_->kind({x, y}))
                    state_->chunks[State::chunk_corner({x, y})][State::place_in_chunk({x, y})] = *kind;
            }
        }
        for (State::Mover& mover : state_->movers) state_->reprice(mover, area);
    });
}

Receipt<> GroundMap::set_wall(Cell a, Cell b, bool wall) {
    const Result<int> direction = state_->blank.board().direction_between(a, b);
    if (!direction) return fail(direction.error());
    if ((state_->blank.board().lattice().edges() >> *direction & 1) == 0) {
        return fail(std::format("cells {},{} and {},{} do not share an edge", a.x, a.y, b.x, b.y));
    }
    const State::Wall between = State::wall_between(a, b);
    if (wall) {
        state_->walls.insert(between);
    } else {
        state_->walls.erase(between);
    }
    for (State::Mover& mover : state_->movers) state_->apply_wall(mover, between, wall);
    return {};
}

}  // namespace tw
