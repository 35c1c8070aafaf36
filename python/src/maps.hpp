#pragma once

#include <tilewalk/draw/pictures.hpp>
#include <tilewalk/map/map.hpp>

#include "convert.hpp"

namespace tw::python {

/// A map that belongs to Python. Nothing adds to it or takes from it, so arrays may look into its layers.
struct OwnedMap : std::enable_shared_from_this<OwnedMap> {
    OwnedMap(Map owned, bool may_write) : map(std::move(owned)), writable(may_write) {}

    Map map;
    bool writable;
    Pictures pictures;
};

/// An array of rows, columns and four channels that looks into `image`.
[[nodiscard]] py::array pixels_of(const std::shared_ptr<const Image>& image, PixelRect area);

}  // namespace tw::python
