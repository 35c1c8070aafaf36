#include "interest.hpp"

#include <cmath>

namespace tw::net {
namespace {

constexpr std::int64_t bytes_around_a_zone = 8;
constexpr std::int64_t bytes_around_a_text = 3;

/// A zone that is twice as far waits about eight times as long.
float urgency_of(const Zone& zone, Position hero, Beat waited) {
    const Position apart = zone.box.centre() - hero;
    const auto side = static_cast<double>(zone.box.width);
    const double squared = 1 + dot(apart, apart) / (side * side);
    return static_cast<float>(static_cast<double>(waited) / (squared * std::sqrt(squared)));
}

}  // namespace

void Interest::move_window(Region& region, const CellRect& window) {
    for (const Watch& watch : watches_) {
        if (watch.facts_told != 0) facts_told_[watch.zone] = watch.facts_told;
    }
    const std::vector<Watch> old_watches = std::exchange(watches_, {});
    const std::vector<Glance> old_glances = std::exchange(glances_, {});
    watches_.reserve(static_cast<std::size_t>(window.width) * window.height);
    glances_.reserve(watches_.capacity());
    for_each_cell(window, [&](Cell at) {
        if (&region == region_ && window_.contains(at)) {
            const int index = (at.y - window_.y) * window_.width + at.x - window_.x;
            watches_.push_back(old_watches[index]);
            return glances_.push_back(old_glances[index]);
        }
        Zone& zone = region.zone(at);
        const auto told = facts_told_.find(&zone);
        watches_.push_back({.zone = &zone, .facts_told = told == facts_told_.end() ? 0 : told->second});
        glances_.push_back({zone.changed});
    });
    region_ = &region;
    window_ = window;
}

bool Interest::add_zone(Chronicle& chronicle, Watch& watch, std::int64_t& room, Update& update) {
    Zone& zone = *watch.zone;
    const Wardrobe& wardrobe = chronicle.tracks.wardrobe();
    chronicle.tracks.write(zone);
    const bool whole = watch.departures_told == 0 || watch.departures_told < zone.forgotten;
    const std::string_view departures = whole ? std::string_view{} : zone.departures.since(watch.departures_told);

    const auto for_each_new_guise = [&](auto visit) {
        for (const std::uint32_t number : zone.guises) {
            if (guises_told_[number] != wardrobe[number].serial) visit(number, *wardrobe[number].bytes);
        }
    };
    const auto for_each_new_fact = [&](auto visit) {
        if (zone.facts_changed <= watch.facts_told) return;
        for (const auto& [subject, fact] : zone.facts) {
            if (fact.beat > watch.facts_told) visit(fact.bytes);
        }
    };
    std::int64_t size = bytes_around_a_zone + std::ssize(departures);
    const auto count = [&](const std::string& bytes) { size += bytes_around_a_text + std::ssize(bytes); };
    for_each_new_guise([&](std::uint32_t /*number*/, const std::string& bytes) { count(bytes); });
    for_each_new_fact(count);

    const bool first = update.zones.empty() && update.facts.empty();
    const Beat from = whole ? 0 : watch.lines_told;
    const std::optional<Beat> cut = zone.lines.last_to_fit(from, room - size, first);
    if (cut == from || (size > room && !first)) return false;
    std::string_view lines = zone.lines.since(from);
    if (cut) lines.remove_suffix(zone.lines.since(*cut).size());
    room -= size + std::ssize(lines);
    for_each_new_guise([&](std::uint32_t number, const std::string& bytes) {
        update.guises.emplace_back(number, bytes);
        guises_told_[number] = wardrobe[number].serial;
    });
    for_each_new_fact([&](const std::string& bytes) { update.facts.push_back(bytes); });
    const bool nobody_to_tell_of = watch.departures_told == 0 && lines.empty();
    if (zone.actors_changed > watch.lines_told && !nobody_to_tell_of)
        update.zones.push_back({zone.at, whole, std::string(departures), std::string(lines)});
    watch = {&zone, cut.value_or(zone.actors_changed), zone.actors_changed, zone.facts_changed,
             cut ? watch.waiting_since : std::nullopt};
    return !cut;
}

bool Interest::add_zones(Chronicle& chronicle, Position hero, std::int64_t room, Update& update) {
    const Beat beat = chronicle.beat;
    queue_.clear();
    for (std::size_t index = 0; index < glances_.size(); ++index) {
        if (*glances_[index].changed <= glances_[index].told) continue;
        watches_[index].zone->prefetch();
        queue_.emplace_back(0, index);
    }
    for (auto& [urgency, index] : queue_) {
        Watch& watch = watches_[index];
        watch.zone->prefetch_news();
        if (!watch.waiting_since) watch.waiting_since = beat - 1;
        urgency = urgency_of(*watch.zone, hero, beat - *watch.waiting_since);
    }
    guises_told_.resize(chronicle.tracks.wardrobe().size());
    update.zones.reserve(queue_.size());
    std::ranges::make_heap(queue_);
    for (auto end = queue_.end(); end != queue_.begin() && room > 0; --end) {
        std::pop_heap(queue_.begin(), end);
        const std::size_t index = std::prev(end)->second;
        if (!add_zone(chronicle, watches_[index], room, update)) break;
        glances_[index].told = beat;
    }
    for (const auto& [urgency, index] : queue_) {
        const Watch& watch = watches_[index];
        const Beat waited = beat - watch.waiting_since.value_or(beat);
        update.beats_behind = std::max(update.beats_behind, waited);
        if (waited > 1 && watch.departures_told != 0) watch.zone->slack.strain(beat);
    }
    return !queue_.empty();
}

bool Interest::compose(Chronicle& chronicle, Location hero, int sight, std::int64_t room, Update& update) {
    update.beat = chronicle.beat;
    Region& region = chronicle.regions[hero.map];
    const Cell centre = region.scale.zone_at(hero.position);
    const int radius = (sight + Scale::zone_cells - 1) / Scale::zone_cells;
    update.window = CellRect{centre.x, centre.y, 1, 1}.grown(radius).intersection(region.scale.zones_of(region.level));
    if (&region != region_) update.map = region.name;
    const bool moved = update.map || update.window != window_;
    if (moved) move_window(region, update.window);

    const Zone::Stated& properties = chronicle.facts.properties();
    if (std::exchange(properties_told_, properties.beat) != properties.beat) {
        update.properties = properties.bytes;
        room -= std::ssize(properties.bytes);
    }

    const bool news = add_zones(chronicle, hero.position, room, update);
    const bool was_behind = std::exchange(behind_, update.beats_behind > 0);
    return moved || was_behind || update.properties || news;
}

}  // namespace tw::net
