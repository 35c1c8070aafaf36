#include <format>

#include "soundness.hpp"
#include "state.hpp"
#include "state_fields.hpp"

namespace tw::wire {
namespace {

class StateReader {
public:
    StateReader(Reader& reader, Simulation& sim, const MapEdits& edits) : reader_(reader), sim_(sim), edits_(edits) {}

    bool run() {
        clock_fields(reader_, sim_);
        if (!check_options(sim_.options) || sim_.tick < 0 || !sound_count(sim_.tick)) return false;
        reader_(maps_);
        for (const MapRecord& record : maps_) restore_map(record);
        if (sim_.stage(MapId{}) == nullptr) return false;
        read_slots(sim_.things, [&](PlaceableId id) { read_thing(id); });
        clear_removed_objects();
        read_slots(sim_.walkers, [&](ActorId id) { read_walker(id); });
        read_planner();
        if (!reader_.finished()) return false;
        catch_up_with_maps();
        return true;
    }

private:
    void misfit(MapId map, std::string cause) {
        reader_.scope.misfits.push_back({std::move(cause), sim_.levels()[map].map().file});
    }

    template <class Table, class ReadOne>
    void read_slots(Table& slots, ReadOne read_one) {
        auto generations = reader_.take<std::vector<std::uint32_t>>();
        auto free_slots = reader_.take<std::vector<std::uint32_t>>();
        const auto used =
            static_cast<std::size_t>(std::ranges::count_if(generations, [](auto each) { return each % 2; }));
        // Each slot takes far more memory than its generation did bytes, so all must be accounted for first.
        constexpr std::size_t least_record_bytes = 16;
        constexpr std::size_t most_retired = 1024;
        const bool plausible = used <= reader_.rest().size() / least_record_bytes &&
                               generations.size() <= used + free_slots.size() + most_retired;
        if (!plausible || !slots.reset(std::move(generations), std::move(free_slots))) return reader_.refuse();
        for (const auto id : slots.ids()) {
            if (reader_.ok()) read_one(id);
        }
    }

    void restore_map(const MapRecord& record) {
        const MapId map = record.map;
        if (map == no_map || !reader_.ok()) return;
        if (in_use(sim_, map)) return reader_.refuse();
        const auto edit = [&](const auto& change) {
            if (const Result<> done = perform(sim_, change); !done)
                misfit(map, "an edit is lost: " + done.error().cause);
        };
        for (const TileRecord& tile : record.tiles) edit(command::SetTile{{map, tile.cell}, tile.layer, tile.tile});
        for (const auto& [cell, overrule] : record.overrules) {
            if (overrule.solid) edit(command::SetSolid{{map, cell}, overrule.solid});
            if (overrule.cost) edit(command::SetCost{{map, cell}, *overrule.cost / double{Cost::units_per_one}});
        }
        if (record.started) restore_stage(open_stage(sim_, map), record);
    }

    void restore_stage(Stage& stage, const MapRecord& record) {
        Level& level = stage.level;
        for (const LevelObject* object : record.claimed) {
            if (edits_.knew(stage.id, object)) stage.claimed[level.index_of(*object)] = 1;
        }
        for (const LevelObject* object : record.set_aside) {
            if (edits_.knew(stage.id, object)) set_aside(stage, level.index_of(*object));
        }
        for (const auto& [object, users] : record.warp_users) {
            if (edits_.knew(stage.id, object)) level.set_warp_users(level.index_of(*object), users);
        }
    }

    void read_thing(PlaceableId id) {
        auto record = reader_.take<ThingRecord>();
        PlaceableDef& def = record.def;
        if (!sound_count(record.state_began) || !sound_count(record.next_state_at.value_or(0))) return reader_.refuse();
        if (!reader_.ok() || sim_.stage(def.map) == nullptr) return sim_.things.remove(id);
        if (!edits_.knew(def.map, def.source)) def.source = nullptr;
        const bool owner = record.source == Source::owned;
        if (owner && def.source == nullptr) {
            misfit(def.map, describe(def.object) + " has been removed, or made into something else");
            return sim_.things.remove(id);
        }
        if (owner && !owned_.insert(def.source).second) return reader_.refuse();
        if (owner) edits_.update(sim_, def);

        const Result<std::size_t> state = def.kind ? def.kind->find_state(def.state) : 0;
        if (!state) misfit(def.map, describe(def.object) + ": " + state.error().cause);
        sim_.things[id.index] = {placeable_from(def, state.value_or(0), record.state_began)};
        set_down(sim_, id, owner);
        if (record.next_state_at && sim_.things[id.index].next_state_at) set_timer(sim_, id, record.next_state_at);
    }

    void clear_removed_objects() {
        for (const auto& stage : sim_.stages) {
            for (std::size_t index = 0; stage && index < stage->claimed.size(); ++index) {
                if (stage->claimed[index] != 0 && !owned_.contains(&stage->level.objects()[index]))
                    stage->level.set_footprint(static_cast<std::int64_t>(index), {});
            }
        }
    }

    void read_walker(ActorId id) {
        Walker& walker = sim_.walkers[id.index];
        Actor& actor = walker.actor;
        WalkerExtras extras;
        reader_(walker, extras);
        if (!reader_.ok() || !check_build(extras.build) || !sound_walker(sim_, walker)) return reader_.refuse();
        if (sim_.stage(actor.at.map) == nullptr) {
            misfit({}, std::format("the map of actor \"{}\" is gone, so it is at the start", actor.name));
            actor.at = sim_.hero.at;
            actor.previous_feet = actor.at.position;
            actor.order = Idle{};
            walker.wants_route = false;
        }
        edits_.update_hero(sim_.hero, actor, extras.build);
        if (actor.look && !extras.own_state.empty()) {
            const Result<std::size_t> state = actor.look->find_state(extras.own_state);
            if (state) actor.own_state = *state;
            if (!state) misfit(actor.at.map, std::format("actor \"{}\": {}", actor.name, state.error().cause));
        }
        join_stage(sim_, id.index, extras.build);
        sim_.presences[id.index].velocity = extras.velocity;
        if (extras.busy) sim_.busy.insert(id.index);
        if (sound_route(sim_, walker)) {
            walker.window = LegWindow(actor.route);
        } else {
            actor.route = {};
            walker.coasting = false;
        }
    }

    void read_planner() {
        PlannerExtras extras;
        planner_fields(reader_, sim_, extras);
        if (!sound_count(sim_.route_credit) || sim_.left_to_review > sim_.walkers.capacity()) return reader_.refuse();
        sim_.popularity = {extras.popularity.begin(), extras.popularity.end()};
        if (!extras.shared_goal || !reader_.ok()) return;
        SharedGoalRecord& goal = *extras.shared_goal;
        if (goal.spent < 0 || !sound_count(goal.spent)) return reader_.refuse();
        sim_.shared_goal = SharedGoal::open(sim_.navigator, goal.map, goal.mover, goal.errand);
        if (!sim_.shared_goal) {
            for (const ActorId id : goal.waiting) send_back(sim_, id);
            return;
        }
        sim_.shared_goal->waiting = std::move(goal.waiting);
        sim_.shared_goal->advance(sim_.navigator, goal.spent);
    }

    void catch_up_with_maps() {
        if (!edits_.empty() || !reader_.scope.misfits.empty()) note_edit(sim_);
        for (const MapRecord& record : maps_) {
            if (Stage* stage = sim_.stage(record.map)) restore_characters(*stage, record);
        }
        for (const MapRecord& record : maps_) {
            Stage* stage = sim_.stage(record.map);
            if (stage == nullptr || !edits_.changed(record.map)) continue;
            for (const LevelObject& object : stage->level.objects()) {
                if (!edits_.knew(record.map, &object)) make_object(sim_, *stage, object);
            }
        }
        for (const ActorId id : sim_.walkers.ids()) find_footing(id, sim_.walkers[id.index]);
    }

    void restore_characters(Stage& stage, const MapRecord& record) {
        for (const auto& [object, actor] : record.characters) {
            if (edits_.knew(stage.id, object)) {
                stage.characters[stage.level.index_of(*object)] = actor;
                edits_.update(sim_, stage.id, *object, actor);
            } else if (const Walker* walker = sim_.walkers.find(actor)) {
                misfit(stage.id, std::format("the character \"{}\" has been removed, or made into something else",
                                             walker->actor.name));
                perform(sim_, command::RemoveActor{actor});
            }
        }
    }

    void find_footing(ActorId id, Walker& walker) {
        const Location at = walker.actor.at;
        const bool walled_in = !walker.fit->stage->landscape().fits(walker.fit->body, at.position);
        if (walled_in && perform(sim_, command::Teleport{id, at})) {
            misfit(at.map, std::format("actor \"{}\" was inside something solid, and has been moved to {},{}",
                                       walker.actor.name, walker.actor.cell.x, walker.actor.cell.y));
        }
        if (edits_.changed(at.map)) cross_triggers(sim_, id, walker, walker.actor.at.position);
    }

    Reader& reader_;
    Simulation& sim_;
    const MapEdits& edits_;
    std::vector<MapRecord> maps_;
    std::set<const LevelObject*> owned_;
};

}  // namespace

bool read_state(Reader& reader, Simulation& sim, const MapEdits& edits) {
    return StateReader(reader, sim, edits).run();
}

}  // namespace tw::wire
