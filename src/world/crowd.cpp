#include "crowd.hpp"

namespace tw {

Crowd::Crowd(const Landscape& landscape, bool infinite)
    : landscape_(&landscape), infinite_(infinite), heads_(infinite ? CellRect{} : buckets_over(landscape.bounds())) {}

void Crowd::link(std::vector<Presence>& everyone, std::uint32_t index, Cell cell) {
    Presence& presence = everyone[index];
    presence.previous = Presence::nobody;
    presence.next = std::exchange(heads_[bucket_of(cell)], index + 1);
    if (presence.next != Presence::nobody) everyone[presence.next - 1].previous = index + 1;
}

void Crowd::unlink(std::vector<Presence>& everyone, std::uint32_t index, Cell cell) {
    const Presence& presence = everyone[index];
    (presence.previous == Presence::nobody ? heads_[bucket_of(cell)] : everyone[presence.previous - 1].next) =
        presence.next;
    if (presence.next != Presence::nobody) everyone[presence.next - 1].previous = presence.previous;
}

void Crowd::add(std::vector<Presence>& everyone, std::uint32_t index, Cell cell) {
    const Presence& presence = everyone[index];
    largest_body_ = {std::max(largest_body_.x, presence.box.width), std::max(largest_body_.y, presence.box.height)};
    blockers_ += presence.crowding == Crowding::block ? 1 : 0;
    link(everyone, index, cell);
}

void Crowd::remove(std::vector<Presence>& everyone, std::uint32_t index, Cell cell) {
    blockers_ -= everyone[index].crowding == Crowding::block ? 1 : 0;
    unlink(everyone, index, cell);
}

void Crowd::move(std::vector<Presence>& everyone, std::uint32_t index, Cell from, Cell to) {
    if (bucket_of(from) == bucket_of(to)) return;
    unlink(everyone, index, from);
    link(everyone, index, to);
}

}  // namespace tw
