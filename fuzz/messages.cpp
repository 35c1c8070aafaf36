// The input is a script for a server with three clients. One sends it any bytes, and one only stands by. The third is a
// whole client, which is given orders and whose updates are damaged.
#include <fuzzer/FuzzedDataProvider.h>

#include "hall.hpp"
#include "identity.hpp"
#include "replica.hpp"
#include "small_game.hpp"

namespace {

using namespace tw;

constexpr std::size_t wild_slot = 0;
constexpr std::size_t whole_slot = 1;
constexpr std::size_t bystanders_slot = 2;

class Script {
public:
    Script(const std::uint8_t* data, std::size_t size) : input_(data, size) {
        for (const std::size_t slot : {wild_slot, bystanders_slot, whole_slot}) let_in(slot);
        deliver();
    }

    void run() {
        for (int step = 0; step < 64 && input_.remaining_bytes() > 0; ++step) {
            switch (input_.ConsumeIntegralInRange(0, 7)) {
                case 0: hall_.receive(wild_slot, input_.ConsumeRandomLengthString()); break;
                case 1: send_with_true_map(); break;
                case 2: come_back(); break;
                case 3: give_order(); break;
                case 4: change_world(); break;
                case 5: damaging_ = true; break;
                default: run_beat();
            }
        }
        run_beat();
        if (!hall_.sessions().contains(bystanders_slot)) std::abort();
        fuzz::live_on(world_);
    }

private:
    void let_in(std::size_t slot) {
        hall_.connect(slot, net::protocol_version, true);
        hall_.receive(slot, wire::encoded(net::ToServer(net::Hello{})));
    }

    void come_back() {
        hall_.drop(wild_slot, net::Parting::left);
        if (input_.ConsumeBool()) return let_in(wild_slot);
        hall_.connect(wild_slot, net::protocol_version, false);
    }

    /// A map's tag is a hash, which chance would never hit.
    void send_with_true_map() {
        const std::string bytes = input_.ConsumeRandomLengthString();
        auto intention = wire::Reader(bytes).take<net::Intention>();
        intention.map = net::tag_of(world_.levels(), {});
        hall_.receive(wild_slot, wire::encoded(net::ToServer(std::move(intention))));
    }

    Place any_place() { return {{}, {input_.ConsumeIntegralInRange(0, 5), input_.ConsumeIntegralInRange(0, 2)}}; }
    PlaceableId any_thing() { return {input_.ConsumeIntegralInRange<std::uint32_t>(0, 8), 1}; }

    void give_order() {
        const auto way = static_cast<Direction>(input_.ConsumeIntegralInRange(0, 7));
        const std::array<Order, 4> orders{Steer{offset_of(way)}, Step{way}, WalkTo{any_place()}, Use{any_thing()}};
        if (replica_) replica_->world().order(replica_->hero(), input_.PickValueInArray(orders));
    }

    void change_world() {
        const std::array<Command, 7> changes{
            command::SetTile{any_place(), "ground", TileRef(3)},
            command::SetCost{any_place(), 3},
            command::RemoveThing{any_thing()},
            command::SetLocked{any_thing(), true},
            command::PlaceThing{{.object = {.width = 9, .height = 9}, .trigger = true}},
            command::SetWorldProperty{"score", {1.5}},
            command::Spawn{{.at = world_.start(), .order = Wander{{1, 1}, 2}}}};
        world_.apply(input_.PickValueInArray(changes));
    }

    void damage(std::string& bytes) {
        const auto at = input_.ConsumeIntegralInRange<std::size_t>(0, bytes.size());
        const std::string patch = input_.ConsumeRandomLengthString(32);
        bytes.replace(at, patch.size(), patch);
        damaged_ = true;
    }

    void deliver() {
        for (auto& [slot, what] : std::exchange(hall_.outbox, {})) {
            auto* bytes = std::get_if<std::string>(&what);
            if (slot != whole_slot || bytes == nullptr) continue;
            if (std::exchange(damaging_, false)) damage(*bytes);
            const net::ToClient message = wire::decoded<net::ToClient>(*bytes).value_or(net::Note{});
            if (const auto* welcome = std::get_if<net::Welcome>(&message)) {
                const LevelSetOptions maps{.load = {.files = world_.levels().files()}};
                auto made = net::Replica::create(*welcome, LevelSet::open("a.tmx", maps).value());
                if (made) replica_ = std::move(*made);
            }
            const auto* update = std::get_if<net::Update>(&message);
            if (update == nullptr || !replica_ || !replica_->take(*update)) continue;
            if (!damaged_) std::abort();
            replica_.reset();
        }
    }

    void run_beat() {
        constexpr double seconds = 5.0 / 60;
        if (replica_) {
            replica_->advance(seconds);
            for (net::Intention& each : std::exchange(replica_->outbox, {}))
                hall_.receive(whole_slot, wire::encoded(net::ToServer(std::move(each))));
        }
        hall_.advance(seconds);
        deliver();
        for (const ActorId id : world_.actors()) {
            const Location at = world_.actor(id)->at;
            const Landscape& landscape = world_.level(at.map).landscape();
            if (!landscape.fits(landscape.body_of(*world_.mover_of(id)), at.position)) std::abort();
        }
    }

    FuzzedDataProvider input_;
    World world_ = fuzz::small_game();
    net::Hall hall_{world_, {}};
    std::unique_ptr<net::Replica> replica_;
    bool damaging_ = input_.ConsumeIntegralInRange(0, 7) == 7;
    bool damaged_ = false;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!net::prepare_cryptography()) std::abort();
    Script(data, size).run();
    return 0;
}
