#include <tilewalk/save/replay.hpp>
#include <tilewalk/save/state_hash.hpp>

#include "envelope.hpp"
#include "map_edits.hpp"
#include "replay_fields.hpp"
#include "simulation.hpp"
#include "snapshot.hpp"

namespace tw {

class Recorder::Tape final : public Observer {
public:
    explicit Tape(const World& world) { on_restored(world); }

    void on_restored(const World& world) override {
        Result<std::string> snapshot = wire::take_snapshot(world);
        if (!snapshot && !error_) error_ = snapshot.error();
        writer_(wire::Entry(wire::Start{snapshot.value_or(""), Simulation::of(world).options.factory.classes()}));
        writer_.scope = wire::WritingScope(&world.levels());
        maps_noted_ = world.levels().size();
    }
    void on_command(const World& world, const Command& command) override { add(world, command); }
    void on_object_made(const World& world) override { add(world, wire::ObjectMade{}); }
    void before_tick(const World& world) override { add(world, wire::Tick{}); }
    void after_tick(const World& world) override { add(world, checkpoint_of(world)); }

    [[nodiscard]] Result<std::string> sealed(const World& world, const std::filesystem::path& file) {
        if (error_) return fail(*error_);
        if (Simulation::of(world).makers_running == 0) add(world, checkpoint_of(world));
        if (!writer_.ok()) return fail("a command held a value that cannot be recorded");
        return wire::seal(wire::FileKind::replay, writer_.bytes(), world.levels(), file);
    }

private:
    static wire::Checkpoint checkpoint_of(const World& world) {
        return {static_cast<std::uint32_t>(state_hash(world))};
    }

    void add(const World& world, const wire::Entry& entry) {
        const LevelSet& levels = world.levels();
        for (; maps_noted_ < levels.size(); ++maps_noted_) {
            const auto map = static_cast<MapId>(maps_noted_);
            writer_(wire::Entry(wire::MapRead{wire::name_of(levels, map), wire::fingerprint_of(levels, map)}));
        }
        writer_(entry);
    }

    wire::Writer writer_;
    std::size_t maps_noted_ = 0;
    std::optional<Error> error_;
};

Recorder::Recorder(World& world) : world_(&world), tape_(std::make_shared<Tape>(world)) { world.add_observer(tape_); }

Result<std::string> Recorder::to_bytes() const { return tape_->sealed(*world_, {}); }

Result<> Recorder::to_file(const std::filesystem::path& file) const {
    return tape_->sealed(*world_, file).and_then([&](const std::string& bytes) {
        return wire::write_whole(file, bytes);
    });
}

}  // namespace tw
