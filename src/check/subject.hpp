#pragma once

#include <string>

#include <tilewalk/check/fault.hpp>
#include <tilewalk/level/level_object.hpp>

namespace tw::checking {

/// What a fault is about.
struct Subject {
    std::filesystem::path file;
    int line = 0;
    std::optional<FaultObject> object;
    std::optional<Cell> cell;

    /// `layer` is the index of the object's layer.
    [[nodiscard]] static Subject of(const Map& map, std::size_t layer, const Object& object);
    [[nodiscard]] static Subject of(const Map& map, const LevelObject& entry) {
        return of(map, entry.layer, *entry.object);
    }

    /// The object, as a message names it.
    [[nodiscard]] std::string name() const;
    /// A fault with the usual severity of its kind.
    [[nodiscard]] Fault fault(FaultKind kind, std::string message, std::string mend) const;
};

}  // namespace tw::checking
