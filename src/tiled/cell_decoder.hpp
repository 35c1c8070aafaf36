#pragma once

#include <string>

#include <tilewalk/map/tile_layer.hpp>

#include "node.hpp"
#include "unpack.hpp"

namespace tw::tiled {

/// Turns the data of a layer or a chunk into cells, from any of Tiled's encodings.
class CellDecoder {
public:
    /// Fills `target`, which is finite and empty. `format` is the node with the `encoding` and `compression` fields.
    void decode(Node format, Node data, TileLayer& target);

private:
    void decode_packed(Node format, Node data, TileLayer& target);

    Unpacker unpacker_;
    std::string packed_;
};

}  // namespace tw::tiled
