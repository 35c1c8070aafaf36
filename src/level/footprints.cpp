#include <algorithm>

#include <tilewalk/level/footprints.hpp>

namespace tw {

Footprint Footprint::of(std::vector<Shape> shapes) {
    if (shapes.empty()) return {};
    return {std::make_shared<const std::vector<Shape>>(std::move(shapes))};
}

Box Footprint::bounds() const {
    if (empty()) return {};
    Box all;
    // Grown, because the bounds of an upright line are empty.
    for (const Shape& shape : *shapes) all = all.united(shape.bounds().grown(1));
    return all.moved(offset);
}

bool Footprint::overlaps(const Box& area) const {
    const Box local = area.moved(offset * -1);
    return !empty() && std::ranges::any_of(*shapes, [&](const Shape& shape) { return shape.overlaps(local); });
}

std::vector<Shape> Footprints::shapes_of(const Owner& owner) const {
    const auto found = slot_of_.find(owner);
    if (found == slot_of_.end()) return {};
    const Footprint& footprint = slots_[found->second].second;
    std::vector<Shape> shapes;
    for (const Shape& shape : *footprint.shapes) shapes.push_back(shape.moved(footprint.offset));
    return shapes;
}

std::optional<Box> Footprints::set(const Owner& owner, Footprint footprint) {
    Box changed;
    if (const auto old = slot_of_.find(owner); old != slot_of_.end()) {
        Footprint& held = slots_[old->second].second;
        if (!footprint.empty() && held.offset == footprint.offset && *held.shapes == *footprint.shapes) return {};
        changed = held.bounds();
        held = {};
        index_.remove(old->second, changed);
        free_slots_.push_back(old->second);
        slot_of_.erase(old);
    }
    if (!footprint.empty()) {
        if (free_slots_.empty()) {
            free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t slot = slot_of_[owner] = free_slots_.back();
        free_slots_.pop_back();
        index_.add(slot, footprint.bounds());
        changed = changed.united(footprint.bounds());
        slots_[slot] = {owner, std::move(footprint)};
    }
    return changed.empty() ? std::nullopt : std::optional(changed);
}

}  // namespace tw
