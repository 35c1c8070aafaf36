#pragma once

#include <deque>

#include <tilewalk/draw/label.hpp>

namespace tw {

/// The times between recent frames, drawn as bars at the top right of the screen.
class FrameTimes {
public:
    void add(double seconds);
    void draw(Canvas& canvas, const LabelFont& font, int scale) const;

private:
    std::deque<double> milliseconds_;
};

}  // namespace tw
