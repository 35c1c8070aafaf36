#include "tracks.hpp"

#include <hwy/cache_control.h>

#include "simulation.hpp"

namespace tw::net {
namespace {

/// How far a moving actor may be from its line, on either axis.
constexpr int tolerance_in_grains = 2;
/// A client that has not heard of a zone for longer than this is sent all of it.
constexpr int seconds_to_keep_departures = 4;
constexpr std::uint32_t actors_ahead = 16;
constexpr std::size_t most_cells_a_line = 16;

/// A straight way to a later cell of a route.
struct Shortcut {
    Position span;
    double route_length = 0;
};

/// About the longest that keeps within `leeway` of the cells that it skips.
Shortcut shortcut_of(const Walker& walker, std::int64_t leeway) {
    const Itinerary& route = walker.actor.route;
    if (route.empty()) return {};
    const std::vector<Cell>& cells = route.journey.legs[route.leg].cells;
    std::array<Position, most_cells_a_line> ahead;
    std::size_t count = 0;
    for (std::size_t next = route.next; next < cells.size() && count < ahead.size(); ++next)
        ahead[count++] = walker.fit->body.spot(walker.fit->stage->cells(), cells[next]) - walker.actor.at.position;
    for (; count > 1; count = count * 3 / 4) {
        const Position span = ahead[count - 1];
        const double limit = static_cast<double>(leeway) * static_cast<double>(length(span));
        const auto beside = [&](Position point) { return std::abs(dot(point, turned_right(span))) <= limit; };
        if (!std::all_of(ahead.begin(), ahead.begin() + count, beside)) continue;
        std::int64_t walked = length(ahead[0]);
        for (std::size_t i = 1; i < count; ++i) walked += length(ahead[i] - ahead[i - 1]);
        return {span, static_cast<double>(walked)};
    }
    return {};
}

}  // namespace

std::string guise_of(const World& world, ActorId id) {
    const Actor& actor = *world.actor(id);
    Guise guise{def_of(world, id), actor.own_state ? actor.look->states()[*actor.own_state].name : ""};
    guise.def.at = {wire::no_map};
    guise.def.facing = {};
    guise.def.properties = public_part(actor.properties);
    return encoded_in(world.levels(), guise);
}

std::uint32_t Wardrobe::put_on(std::string bytes) {
    const auto [known, is_new] = numbers_.try_emplace(std::move(bytes));
    if (is_new) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(entries_.size()));
            entries_.emplace_back();
        }
        known->second = free_.back();
        free_.pop_back();
        entries_[known->second] = {&known->first, entries_[known->second].serial + 1};
    }
    ++entries_[known->second].wearers;
    return known->second;
}

void Wardrobe::take_off(std::uint32_t number) {
    if (--entries_[number].wearers > 0) return;
    numbers_.erase(numbers_.find(*entries_[number].bytes));
    free_.push_back(number);
}

Tracks::Tracks(const World& world, Regions& regions, int ticks_per_beat)
    : world_(world),
      regions_(regions),
      ticks_per_beat_(ticks_per_beat),
      ticks_per_second_(world.ticks_per_second()),
      beats_a_line_(std::max<Beat>(1, static_cast<Beat>(line_seconds * ticks_per_second_ / ticks_per_beat))) {}

bool Tracks::strayed(const Track& track, const Actor& actor) const {
    const Line& line = track.line;
    if (actor.gait != line.gait || actor.at.map != track.region->map) return true;
    if (line.beats == 0 && actor.facing != line.facing) return true;
    if (line.gait == Gait::stand) return actor.at.position != track.course.from;
    const Beat age = beat_ - track.beat;
    if (age >= (line.beats > 0 ? line.beats : beats_a_line_)) return true;
    const Position error = actor.at.position - track.course.after(age * ticks_per_beat_, ticks_per_second_);
    const std::int64_t grains = tolerance_in_grains + track.zone->slack.at(beat_);
    return std::max(std::abs(error.x), std::abs(error.y)) > grains * track.region->scale.grain();
}

void Tracks::aim(Track& track, const Walker& walker) const {
    const Actor& actor = walker.actor;
    const Scale& scale = track.region->scale;
    Line& line = track.line;
    const Position step = actor.moved_at == world_.tick() ? actor.at.position - actor.previous_feet : Position{};
    const double ticks_a_velocity = ticks_per_second_ * 0.5;
    line.velocity = scale.to_grains(scaled(step, ticks_a_velocity));
    const int slack = track.zone->slack.at(beat_);
    if (slack <= tolerance_in_grains || step == Position{}) return;

    // The route says where the actor will be for seconds, give or take its sidesteps.
    const Shortcut shortcut = shortcut_of(walker, slack * scale.grain() * 3 / 4);
    const double ticks = shortcut.route_length / static_cast<double>(length(step));
    if (ticks < ticks_per_beat_ || shortcut.span == Position{}) return;
    line.velocity = scale.to_grains(scaled(shortcut.span, ticks_a_velocity, ticks));
    line.facing = direction_of(track.region->level.cells().as_drawn(shortcut.span));
    line.beats = static_cast<std::uint8_t>(std::min<double>(ticks / ticks_per_beat_, Line::stamps - 1));
}

void Tracks::leave_zone(Track& track) {
    Zone& zone = *std::exchange(track.zone, nullptr);
    --zone.population;
    zone.note_actors(beat_);
    const Beat forgotten =
        zone.departures.forget_until(beat_ - seconds_to_keep_departures * ticks_per_second_ / ticks_per_beat_);
    zone.forgotten = std::max(zone.forgotten, forgotten);
    writer_(track.line.actor.index);
    zone.departures.add(beat_, writer_.take_bytes());
}

void Tracks::draw_line(Track& track, const Walker& walker) {
    const Actor& actor = walker.actor;
    const Position feet = actor.at.position;
    if (track.zone != nullptr && (track.region->map != actor.at.map || !track.zone->box.contains(feet)))
        leave_zone(track);
    if (track.zone == nullptr) {
        Region& region = regions_[actor.at.map];
        track.region = &region;
        track.zone = &region.zone(region.scale.zone_at(feet));
        ++track.zone->population;
    }
    Zone& zone = *track.zone;
    const Scale& scale = track.region->scale;
    Line& line = track.line;
    line.facing = actor.facing;
    line.gait = actor.gait;
    line.offset = feet - zone.box.centre();
    line.velocity = {};
    line.beats = 0;
    if (line.gait != Gait::stand) {
        line.offset = scale.to_grains(line.offset);
        line.stamp = beat_ % Line::stamps;
        aim(track, walker);
    }
    track.course = scale.course_of(line, zone.at);
    track.bytes.clear();
    track.beat = beat_;
    zone.note_actors(beat_);
    if (zone.entries.size() > 4 * zone.population) drop_old_entries(zone);
    zone.entries.push_back({beat_, line.actor.index});
}

void Tracks::look(Beat beat) {
    beat_ = beat;
    const auto& walkers = Simulation::of(world_).walkers;
    tracks_.resize(walkers.capacity());
    for (const ActorId id : std::exchange(changed_, {})) {
        if (!walkers.contains(id) || tracks_[id.index].line.actor != id || tracks_[id.index].beat == beat) continue;
        Track& track = tracks_[id.index];
        const std::uint32_t was = std::exchange(track.line.guise, wardrobe_.put_on(guise_of(world_, id)));
        wardrobe_.take_off(was);
        if (track.line.guise != was) draw_line(track, walkers[id.index]);
    }
    for (std::uint32_t index = 0; index < tracks_.size(); ++index) {
        if (index + actors_ahead < tracks_.size()) hwy::Prefetch(&walkers[index + actors_ahead].actor.gait);
        Track& track = tracks_[index];
        const ActorId id = walkers.id_at(index);
        if (track.zone != nullptr && track.line.actor != id) {
            leave_zone(track);
            wardrobe_.take_off(track.line.guise);
        }
        if (track.zone == nullptr) {
            if (!walkers.contains(id)) continue;
            track.line = {id, wardrobe_.put_on(guise_of(world_, id))};
        } else if (track.beat == beat || !strayed(track, walkers[index].actor)) {
            continue;
        }
        if (track.zone != nullptr) track.zone->prefetch();
        to_draw_.push_back(index);
    }
    for (const std::uint32_t index : to_draw_) draw_line(tracks_[index], walkers[index]);
    to_draw_.clear();
}

void Tracks::drop_old_entries(Zone& zone) const {
    std::erase_if(zone.entries, [&](const Zone::Entry& entry) {
        return tracks_[entry.actor].zone != &zone || tracks_[entry.actor].beat != entry.beat;
    });
}

void Tracks::write(Zone& zone) {
    if (std::exchange(zone.written, zone.actors_changed) == zone.actors_changed) return;
    drop_old_entries(zone);
    zone.lines.clear();
    zone.guises.clear();
    for (const Zone::Entry& entry : zone.entries) {
        Track& track = tracks_[entry.actor];
        if (track.bytes.empty()) {
            writer_(track.line);
            track.bytes = writer_.take_bytes();
        }
        zone.lines.add(entry.beat, track.bytes);
        if (zone.guises.empty() || zone.guises.back() != track.line.guise) zone.guises.push_back(track.line.guise);
    }
    std::ranges::sort(zone.guises);
    zone.guises.erase(std::ranges::unique(zone.guises).begin(), zone.guises.end());
}

}  // namespace tw::net
