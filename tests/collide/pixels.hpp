#pragma once

#include <tilewalk/collide/position.hpp>

namespace tw::test {

inline Position px(double x, double y) { return to_position({x, y}); }
inline Box px(double x, double y, double width, double height) {
    return {to_subpixels(x), to_subpixels(y), to_subpixels(width), to_subpixels(height)};
}

}  // namespace tw::test
