#include <tilewalk/base/text.hpp>
#include <tilewalk/save/replay.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "envelope.hpp"
#include "map_edits.hpp"
#include "replay_fields.hpp"
#include "simulation.hpp"
#include "snapshot.hpp"

namespace tw {

class Replay::Playback : public std::enable_shared_from_this<Playback> {
public:
    Playback(World& world, std::string entries) : world_(world), entries_(std::move(entries)), reader_(entries_) {}

    Result<> begin() {
        const auto entry = reader_.take<wire::Entry>();
        const auto* start = std::get_if<wire::Start>(&entry);
        if (start == nullptr || !reader_.ok()) return wire::senseless(wire::FileKind::replay);
        return restore(*start).transform([&] { play_up_to_tick(); });
    }

    Elapsed run(int ticks) {
        events_.clear();
        int done = 0;
        for (; done < ticks && !finished(); ++done) {
            tick_is_next_ = false;
            std::ranges::copy(world_.step(), std::back_inserter(events_));
            play_up_to_tick();
        }
        return {events_, done};
    }

    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] bool finished() const { return !tick_is_next_ || divergence_; }
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

private:
    void diverge(std::string cause, std::filesystem::path file = {}) {
        if (!divergence_) divergence_ = {world_.tick(), {std::move(cause), std::move(file)}};
    }
    void diverge_by_map(const std::filesystem::path& file) {
        diverge("this map has changed since the recording", file);
    }

    /// The recording stands in for the program's factory, so a replay needs none of the program's code.
    Result<> restore(const wire::Start& start) {
        WorldOptions options = Simulation::of(world_).options;
        options.factory = {};
        for (const std::string& name : start.factory_classes) {
            options.factory.add(name, [playback = weak_from_this()](World& world, const Blueprint& blueprint) {
                if (const auto self = playback.lock(); self && &world == &self->world_) return self->play_up_to_made();
                world.place(blueprint.placeable);
            });
        }
        return wire::restore_snapshot(world_, start.snapshot, std::move(options), wire::Purpose::load)
            .transform([&](const Restored& restored) {
                reader_.scope = wire::ReadingScope(&Simulation::of(world_).levels());
                if (!restored.changed_maps.empty()) diverge_by_map(restored.changed_maps.front());
            });
    }

    void check(const wire::MapRead& noted) {
        LevelSet& levels = Simulation::of(world_).levels();
        const Result<MapId> map = wire::find_map(levels, noted.name);
        if (!map) return diverge(map.error().cause, map.error().file);
        if (wire::fingerprint_of(levels, *map) != noted.fingerprint) diverge_by_map(levels[*map].map().file);
    }

    /// Plays commands and notes of maps, and returns the first entry of another sort, if there is one.
    std::optional<wire::Entry> play_commands() {
        while (!reader_.finished() && !divergence_) {
            auto entry = reader_.take<wire::Entry>();
            if (!reader_.ok()) {
                diverge(wire::senseless(wire::FileKind::replay).error().cause);
            } else if (const auto* command = std::get_if<Command>(&entry)) {
                world_.apply(*command);
            } else if (const auto* map = std::get_if<wire::MapRead>(&entry)) {
                check(*map);
            } else {
                return entry;
            }
        }
        return std::nullopt;
    }

    void play_up_to_made() {
        const std::optional<wire::Entry> entry = play_commands();
        if (!entry || !std::holds_alternative<wire::ObjectMade>(*entry)) diverge(differs);
    }

    void play_up_to_tick() {
        while (const std::optional<wire::Entry> entry = play_commands()) {
            if (const auto* start = std::get_if<wire::Start>(&*entry)) {
                if (const Result<> done = restore(*start); !done) diverge(done.error().cause, done.error().file);
            } else if (const auto* checkpoint = std::get_if<wire::Checkpoint>(&*entry)) {
                if (checkpoint->hash != static_cast<std::uint32_t>(state_hash(world_))) diverge(differs);
            } else {
                tick_is_next_ = std::holds_alternative<wire::Tick>(*entry);
                if (!tick_is_next_) diverge(differs);
                return;
            }
        }
    }

    static constexpr const char* differs = "the world differs from the one that was recorded";

    World& world_;
    std::string entries_;
    wire::Reader reader_;
    bool tick_is_next_ = false;
    std::optional<Divergence> divergence_;
    std::vector<Event> events_;
};

Result<Replay> Replay::from_bytes(World& world, std::string_view bytes) {
    return wire::unseal(wire::FileKind::replay, bytes).and_then([&](wire::Unsealed unsealed) {
        const auto playback = std::make_shared<Playback>(world, std::move(unsealed.contents));
        return playback->begin().transform([&] { return Replay(playback); });
    });
}

Result<Replay> Replay::from_file(World& world, const std::filesystem::path& file) {
    return wire::with_bytes_of(file, [&](std::string_view bytes) { return from_bytes(world, bytes); });
}

Elapsed Replay::step() { return playback_->run(1); }

Elapsed Replay::advance(double seconds) {
    const Result<int> ticks = take_due_ticks(Simulation::of(playback_->world()), seconds);
    return ticks ? playback_->run(*ticks) : Elapsed{.error = ticks.error()};
}

bool Replay::finished() const { return playback_->finished(); }
const std::optional<Divergence>& Replay::divergence() const { return playback_->divergence(); }

}  // namespace tw
