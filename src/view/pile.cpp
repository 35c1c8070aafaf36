#include "pile.hpp"

#include <algorithm>

namespace tw {

void Pile::begin(const Viewport& viewport, Color background, Pixel corner) {
    canvas_.begin(viewport, background, corner);
    pieces_.clear();
}

void Pile::rank(const Rank& rank, double opacity) {
    const DrawList& list = canvas_.list();
    const std::uint32_t first = pieces_.empty() ? 0 : pieces_.back().end;
    const auto end = static_cast<std::uint32_t>(list.quads.size());
    if (first == end) return;
    const auto batch = static_cast<std::uint32_t>(list.batches.size() - 1);
    pieces_.push_back({rank, first, end, batch, static_cast<float>(opacity)});
}

Pass Pile::mark(Pass before, PatchSet& patches) {
    const std::vector<Quad>& quads = canvas_.list().quads;
    marked_ = static_cast<std::uint32_t>(quads.size());
    Pass lowest = Pass::last;
    for (const Piece& piece : pieces_) {
        if (piece.rank.pass >= before) continue;
        lowest = std::min(lowest, piece.rank.pass);
        for (std::uint32_t i = piece.first; i < piece.end; ++i) patches.add(quads[i]);
    }
    return lowest;
}

void Pile::lift() {
    canvas_.take_quads(lifted_);
    std::ranges::sort(pieces_, [](const Piece& a, const Piece& b) {
        const auto order = a.rank <=> b.rank;
        return std::is_eq(order) ? a.first < b.first : std::is_lt(order);
    });
}

void Pile::put_back(Passes passes, const PatchSet* touching) {
    auto piece = std::ranges::lower_bound(pieces_, passes.from, {}, [](const Piece& each) { return each.rank.pass; });
    for (; piece != pieces_.end() && piece->rank.pass < passes.to; ++piece) put_back(*piece, touching);
}

void Pile::put_back(const Piece& piece, const PatchSet* touching) {
    const Batch* batch = &lifted_.batches[piece.batch];
    while (batch->first > piece.first) --batch;
    for (std::uint32_t i = piece.first; i < piece.end; ++i) {
        if (i == batch->first + batch->count) ++batch;
        Quad quad = lifted_.quads[i];
        if (piece.opacity < 1) quad.tint = faded(quad.tint, piece.opacity);
        if (touching == nullptr || i < marked_ || touching->touches(quad)) canvas_.put_back(quad, *batch);
    }
}

}  // namespace tw
