#include "puppets.hpp"

#include "simulation.hpp"

namespace tw::net {
namespace {

constexpr std::int64_t farthest_zone = 1 << 22;
constexpr std::int64_t last_beat = std::int64_t{1} << 40;
/// A puppet that is further than this many cells from where it should be jumps there.
constexpr int longest_glide_in_cells = 12;
/// A little over the time for which the server lets a line stand.
constexpr double longest_guess_seconds = line_seconds * 1.5;
constexpr double cells_a_second_catching_up = 15;

bool is_sound(const Line& line) {
    const Box sane = Box{}.grown(std::int64_t{1} << 30);
    return sane.contains(line.offset) && sane.contains(line.velocity);
}

bool is_on(const Level& level, Position feet) {
    return level.landscape().bounds().contains(level.cells().cell_at(feet));
}

}  // namespace

std::shared_ptr<const Guise> read_guise(World& world, std::string_view bytes) {
    wire::Reader reader(bytes, &world.navigator().levels());
    auto guise = std::make_shared<Guise>(reader.take<Guise>());
    guise->def.order = Idle{};
    return reader.finished() ? guise : nullptr;
}

Result<ActorId> spawn_in_guise(World& world, const Guise& guise, Location at, Direction facing) {
    if (!is_on(world.level(at.map), at.position)) return fail("the server has an actor outside the map");
    Simulation& sim = Simulation::of(world);
    command::Spawn spawn{guise.def};
    spawn.def.at = at;
    spawn.def.facing = facing;
    return perform(sim, spawn).transform([&](ActorId id) {
        if (world.actor(id)->at != at) {
            std::erase_if(sim.fresh_events, [&](const Event& event) { return event.actor == id; });
            put(sim, id, at);
        }
        perform(sim, command::SetActorState{id, guise.own_state});
        return id;
    });
}

void slide(World& world, ActorId id, Position to) {
    Simulation& sim = Simulation::of(world);
    Actor& actor = sim.walkers[id.index].actor;
    const Position from = actor.moved_at == sim.tick ? actor.previous_feet : actor.at.position;
    put(sim, id, {actor.at.map, to});
    actor.previous_feet = from;
    actor.moved_at = sim.tick;
}

void show_gait(World& world, ActorId id, Gait gait) {
    Actor& actor = Simulation::of(world).walkers[id.index].actor;
    if (std::exchange(actor.gait, gait) != gait && !actor.own_state) actor.animation_began = world.tick();
}

Puppets::Puppets(World& world, const Welcome& welcome, ActorId hero)
    : world_(world), ticks_per_beat_(welcome.ticks_per_beat), hero_on_server_(welcome.hero), hero_(hero) {}

void Puppets::set_clock(std::int64_t beat) {
    constexpr double forgetting = 0.25;
    const auto lead = static_cast<double>(beat * ticks_per_beat_ - world_.tick());
    lead_ = std::clamp(lead_.value_or(lead) - forgetting, lead, lead + world_.ticks_per_second() / 2.0);
}

void Puppets::dress(ActorId id, std::shared_ptr<const Guise>& worn, const std::shared_ptr<const Guise>& guise) {
    if (std::exchange(worn, guise) == guise || world_.actor(id) == nullptr) return;
    Simulation& sim = Simulation::of(world_);
    sim.walkers[id.index].actor.properties = guise->def.properties;
    perform(sim, command::SetActorState{id, guise->own_state});
}

Position Puppets::course_at(const Puppet& puppet, std::int64_t tick) const {
    const int second = world_.ticks_per_second();
    const std::int64_t longest = puppet.lasts + static_cast<std::int64_t>(longest_guess_seconds * second);
    return puppet.course.after(std::clamp<std::int64_t>(tick - puppet.begins, 0, longest), second);
}

bool Puppets::take(const Line& line, Cell zone, std::int64_t beat) {
    const auto guise = guises_.find(line.guise);
    if (guise == guises_.end() || !is_sound(line)) return false;
    if (line.actor == hero_on_server_) {
        dress(hero_, heros_guise_, guise->second);
        return true;
    }
    const Level& level = world_.level(map_);
    const Scale scale(level);
    const Course course = scale.course_of(line, zone);
    Puppet& puppet = puppets_[line.actor.index];
    if (puppet.on_server != line.actor || world_.actor(puppet.local) == nullptr) {
        perform(Simulation::of(world_), command::RemoveActor{puppet.local});
        puppet = {line.actor,
                  spawn_in_guise(world_, *guise->second, {map_, course.from}, line.facing).value_or(ActorId{})};
    }
    dress(puppet.local, puppet.guise, guise->second);
    if (line.gait != Gait::stand) beat -= (beat + Line::stamps - line.stamp % Line::stamps) % Line::stamps;
    const std::int64_t begins = (beat + 1) * ticks_per_beat_ - nearest_whole(*lead_);
    puppet = {line.actor,  puppet.local, puppet.guise, zone, {}, course, begins, 0, line.beats * ticks_per_beat_,
              line.facing, line.gait};
    if (!puppet.local) return true;

    const std::int64_t now = world_.tick();
    const Position goal = course_at(puppet, now);
    const double cells_off = static_cast<double>(length(goal - world_.actor(puppet.local)->at.position)) /
                             static_cast<double>(scale.cell_side());
    if (cells_off > longest_glide_in_cells && is_on(level, goal))
        put(Simulation::of(world_), puppet.local, {map_, goal});
    const double seconds = cells_off > longest_glide_in_cells ? 0 : cells_off / cells_a_second_catching_up;
    puppet.joins = std::max({begins, now + ticks_per_beat_, now + nearest_whole(seconds * world_.ticks_per_second())});
    return true;
}

bool Puppets::take(const ZoneNews& news, const Update& update) {
    if (!update.window.contains(news.zone) || !CellRect{}.grown(farthest_zone).contains(news.zone)) return false;
    wire::Reader departures(news.departures);
    while (!departures.rest().empty()) {
        const auto found = puppets_.find(departures.take<std::uint32_t>());
        if (found != puppets_.end() && found->second.zone == news.zone && !found->second.left_at)
            found->second.left_at = update.beat;
    }
    wire::Reader lines(news.lines);
    while (!lines.rest().empty()) {
        const auto line = lines.take<Line>();
        if (!lines.ok() || !take(line, news.zone, update.beat)) return false;
    }
    return departures.ok();
}

bool Puppets::take(const Update& update, MapId map) {
    if (update.beat < 0 || update.beat > last_beat || update.beats_behind < 0) return false;
    set_clock(update.beat);
    for (const auto& [number, bytes] : update.guises) {
        guises_[number] = read_guise(world_, bytes);
        if (!guises_[number]) return false;
    }
    const auto remove_if = [&](auto is_gone) {
        std::erase_if(puppets_, [&](const auto& entry) {
            if (!is_gone(entry.second)) return false;
            perform(Simulation::of(world_), command::RemoveActor{entry.second.local});
            return true;
        });
    };
    if (std::exchange(map_, map) != map) remove_if([](const Puppet&) { return true; });

    std::vector<Cell> whole;
    for (const ZoneNews& news : update.zones) {
        if (news.whole) whole.push_back(news.zone);
    }
    for (auto& [index, puppet] : puppets_) {
        if (!puppet.left_at && (!update.window.contains(puppet.zone) || std::ranges::contains(whole, puppet.zone)))
            puppet.left_at = update.beat;
    }
    if (!std::ranges::all_of(update.zones, [&](const ZoneNews& news) { return take(news, update); })) return false;
    // One that has left a zone may be in another, until all have been heard of since.
    remove_if(
        [&](const Puppet& puppet) { return puppet.left_at && *puppet.left_at <= update.beat - update.beats_behind; });
    return true;
}

void Puppets::move(Puppet& puppet) {
    Actor& actor = Simulation::of(world_).walkers[puppet.local.index].actor;
    const Level& level = world_.level(map_);
    const std::int64_t now = world_.tick();
    const Position feet = actor.at.position;
    const auto ticks_left = static_cast<double>(std::max<std::int64_t>(1, puppet.joins - now + 1));
    Position to = feet + scaled(course_at(puppet, std::max(now, puppet.joins)) - feet, 1, ticks_left);

    // A guess does not lead into a wall.
    const bool guessing = now > std::max(puppet.joins, puppet.begins + puppet.lasts) && puppet.gait != Gait::stand;
    const auto walled_in = [&] {
        const Body& body = Simulation::of(world_).walkers[puppet.local.index].fit->body;
        return body.cost_of(level.landscape().at(level.cells().cell_at(to))) == 0;
    };
    if (guessing && walled_in()) puppet.course = {to = feet};
    const bool moves = to != feet && is_on(level, to);
    if (moves) slide(world_, puppet.local, to);
    actor.facing = puppet.facing;
    if (!moves || puppet.gait != Gait::stand || actor.gait == Gait::stand)
        show_gait(world_, puppet.local, !moves ? Gait::stand : std::max(puppet.gait, Gait::walk));
    puppet.at_rest = !moves && now > puppet.joins && puppet.course.velocity == Position{};
}

void Puppets::move() {
    for (auto& [index, puppet] : puppets_) {
        const Actor* actor = world_.actor(puppet.local);
        // A door that this copy shut on it may have moved it aside.
        if (actor != nullptr && (!puppet.at_rest || actor->at.position != puppet.course.from)) move(puppet);
    }
}

ActorId Puppets::local_id(ActorId on_server) const {
    if (on_server == hero_on_server_) return hero_;
    const auto found = puppets_.find(on_server.index);
    return found != puppets_.end() && found->second.on_server == on_server ? found->second.local : ActorId{};
}

ActorId Puppets::server_id(ActorId local) const {
    if (local == hero_) return hero_on_server_;
    const auto found = std::ranges::find(puppets_, local, [](const auto& entry) { return entry.second.local; });
    return local && found != puppets_.end() ? found->second.on_server : ActorId{};
}

}  // namespace tw::net
