#include <cmath>
#include <unordered_map>

#include <tilewalk/path/flow_field.hpp>

#include "board.hpp"
#include "pages.hpp"
#include "radix_queue.hpp"

namespace tw {

using namespace routing;

/// Dijkstra's algorithm, backward from the goals. A cell's weight is that of the way on after stepping onto it.
class FlowField::State {
public:
    struct Move {
        Weight weight = endless;
        std::optional<Site> to;
        bool by_link = false;
    };

    explicit State(const Board& board) : board_(board) {}

    void add_goal(Site goal, Weight toll) {
        goals_.push_back(goal);
        Weight& least = tolls_.try_emplace(goal, toll).first->second;
        least = std::min(least, toll);
    }

    [[nodiscard]] const Lattice& lattice() const { return board_.lattice(); }
    [[nodiscard]] bool ready() const { return revision_ == board_.revision() && queue_.empty(); }

    void advance(std::int64_t& work) {
        if (revision_ != board_.revision()) start_again();
        while (work > 0 && !queue_.empty()) {
            const auto [key, weight, home] = queue_.top();
            queue_.pop();
            if (weight != pages_[home.block].weights[home.slot]) continue;
            --work;
            settle(home, weight);
        }
    }

    /// The best move for a mover that stands on `cell`.
    [[nodiscard]] Move best_move(Cell cell) const {
        if (!ready() || goals_.empty() || !board_.bounds().contains(cell)) return {};
        const Site site = lattice().site(cell);
        if (board_.cost(site) == 0) return {};
        const Move step = best_step(site);
        const Weight weight = board_.is_warp(site) ? endless : pages_.weight(board_.home(site));
        const auto toll = tolls_.find(site);
        if (toll != tolls_.end() && toll->second <= std::min(weight, step.weight)) return {toll->second};
        return weight < step.weight ? Move{weight, board_.jumps().at(site).to, true} : step;
    }

private:
    /// Of equally cheap steps, the one that ends nearest to the first goal, which tends to look straight.
    [[nodiscard]] Move best_step(Site site) const {
        Move best;
        const auto crow = [&](Site from) { return lattice().crow_distance(goals_[0] - from); };
        for (const int direction : Bits{board_.steps(site)}) {
            const Site to = site + offsets[direction];
            const Spot home = board_.home(to);
            const Weight weight =
                pages_.weight(home) + Weight{board_[home.block].cost(home.slot)} * lattice().length(direction);
            if (weight < best.weight || (weight == best.weight && crow(to) < crow(*best.to))) best = {weight, to};
        }
        return best;
    }

    void start_again() {
        revision_ = board_.revision();
        pages_.clear(board_.block_count());
        queue_.clear();
        links_into_.clear();
        for (const auto& [from, jump] : board_.jumps()) {
            if (board_.cost(from) != 0) links_into_[jump.to].push_back(from);
        }
        for (const Site goal : goals_) {
            if (board_.cost(goal) == 0) continue;
            lower(board_.home(goal), tolls_.at(goal));
            follow_links_into(board_.home(goal), tolls_.at(goal));
        }
    }

    void lower(Spot home, Weight weight) {
        Weight& known = pages_[home.block].weights[home.slot];
        if (weight >= known) return;
        known = weight;
        queue_.push({weight, weight, home});
    }

    /// `weight` is that of the way on for a mover that lands on the cell.
    void follow_links_into(Spot home, Weight weight) {
        const auto found = links_into_.empty() ? links_into_.end() : links_into_.find(board_.site(home));
        if (found == links_into_.end()) return;
        for (const Site from : found->second) {
            lower(board_.home(from), weight + Weight{board_.jumps().at(from).toll} * lattice().straight_length());
        }
    }

    void settle(Spot home, Weight weight) {
        if (!board_[home.block].is_warp(home.slot)) follow_links_into(home, weight);
        board_.for_each_copy(home, [&](Spot copy) {
            const Block& block = board_[copy.block];
            for (const int direction : Bits{lattice().directions()}) {
                if (!block.allows_into(copy.slot, direction)) continue;
                const int slot = copy.slot - slot_steps[direction];
                const Spot from = board_.home(Spot{copy.block, slot});
                const Weight total = weight + Weight{block.cost(copy.slot)} * lattice().length(direction);
                if (block.is_warp(slot)) {
                    follow_links_into(from, total);
                } else {
                    lower(from, total);
                }
            }
        });
    }

    const Board& board_;
    std::vector<Site> goals_;
    std::unordered_map<Site, Weight, SiteHash> tolls_;
    std::optional<std::uint64_t> revision_;
    std::unordered_map<Site, std::vector<Site>, SiteHash> links_into_;
    WeightPages pages_;
    RadixQueue queue_;
};

Result<FlowField> FlowField::toward(const Grid& grid, std::span<const Cell> goals) {
    std::vector<ReachedCell> free_goals;
    for (const Cell cell : goals) free_goals.push_back({cell, 0});
    return toward(grid, free_goals);
}

Result<FlowField> FlowField::toward(const Grid& grid, std::span<const ReachedCell> goals) {
    constexpr double dearest_goal = 1e11;
    auto state = std::make_unique<State>(grid.board());
    for (const auto& [cell, cost] : goals) {
        const Result<Site> site = grid.board().site_of(cell);
        if (!site) return fail(site.error());
        if (!(cost >= 0 && cost <= dearest_goal)) return fail("the cost of a goal must be from 0 to 1e11");
        state->add_goal(*site, std::llround(cost * state->lattice().weight_of_one()));
    }
    return FlowField(std::move(state));
}

FlowField::FlowField(std::unique_ptr<State> state) : state_(std::move(state)) {}
FlowField::FlowField(FlowField&& other) noexcept = default;
FlowField& FlowField::operator=(FlowField&& other) noexcept = default;
FlowField::~FlowField() = default;

bool FlowField::advance(std::int64_t& work) {
    state_->advance(work);
    return ready();
}

void FlowField::finish() {
    std::int64_t work = Grid::unlimited;
    advance(work);
}

bool FlowField::ready() const { return state_->ready(); }

std::optional<double> FlowField::cost(Cell from) const {
    const Weight weight = state_->best_move(from).weight;
    if (weight == endless) return std::nullopt;
    return static_cast<double>(weight) / state_->lattice().weight_of_one();
}

std::optional<Cell> FlowField::next(Cell from) const {
    const std::optional<Site> to = state_->best_move(from).to;
    if (!to) return std::nullopt;
    return state_->lattice().cell(*to);
}

bool FlowField::takes_link(Cell from) const { return state_->best_move(from).by_link; }

}  // namespace tw
