#pragma once

#include <vector>

#include <tilewalk/draw/canvas.hpp>

#include "patches.hpp"
#include "rank.hpp"

namespace tw {

/// The passes from one up to, but not including, another.
struct Passes {
    Pass from = Pass::first;
    Pass to = Pass::last;

    [[nodiscard]] bool contains(Pass pass) const { return pass >= from && pass < to; }
};

/// Lets the parts of a frame be drawn in any order, and then puts their quads in the order of their ranks.
class Pile {
public:
    [[nodiscard]] Canvas& canvas() { return canvas_; }
    void begin(const Viewport& viewport, Color background, Pixel corner = {});

    /// Gives a rank to all that has been drawn since the last call.
    void rank(const Rank& rank, double opacity = 1);
    /// Adds what has been drawn before a pass to some patches, and returns the first pass at which anything was.
    Pass mark(Pass before, PatchSet& patches);

    /// Takes all the quads off the canvas.
    void lift();
    /// Puts back those of some passes, or only those of them that touch the patches that were marked.
    void put_back(Passes passes, const PatchSet* touching = nullptr);

private:
    struct Piece {
        Rank rank;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::uint32_t batch = 0;  ///< That of its last quad.
        float opacity = 1;
    };

    void put_back(const Piece& piece, const PatchSet* touching);

    Canvas canvas_;
    std::vector<Piece> pieces_;
    std::uint32_t marked_ = 0;  // The quads up to here need no test of whether they touch the patches.
    DrawList lifted_;
};

}  // namespace tw
