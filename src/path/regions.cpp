#include "regions.hpp"

namespace tw::routing {

Regions::Id Regions::merge(Id region, Id node) {
    Id other = root(node);
    if (other == region) return region;
    if (size(other) > size(region)) std::swap(region, other);
    parents_[region] += parents_[other];
    parents_[other] = region;
    return region;
}

void Regions::join(const Board& board, BlockId block, const Crossing& crossing) {
    for (const GateSet part : crossing.parts()) {
        Id region = of(block, std::countr_zero(part));
        for (const int gate : Bits{part}) {
            region = merge(region, node(block, gate));
            board[block].for_each_sharer(
                gate, [&](BlockId other, int its_gate) { region = merge(region, node(other, its_gate)); });
        }
    }
}

}  // namespace tw::routing
