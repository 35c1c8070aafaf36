#include <tilewalk/base/text.hpp>
#include <tilewalk/save/state_hash.hpp>

namespace tw {
namespace {

/// 64-bit FNV-1a.
class Hasher {
public:
    explicit Hasher(const World& world) : world_(world) {}

    template <class... Fields>
    void add(const Fields&... fields) {
        (add_one(fields), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100'0000'01B3U; }
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add_one(Number number) {
        for (int shift = 0; shift < 64; shift += 8)
            add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
    }
    void add_one(Position position) { add(position.x, position.y); }
    void add_one(MapId map) {
        for (const char letter : to_utf8(world_.level(map).map().file.stem()))
            add_byte(static_cast<std::uint8_t>(letter));
    }

    const World& world_;
    std::uint64_t value_ = 0xCBF2'9CE4'8422'2325U;
};

}  // namespace

std::uint64_t state_hash(const World& world) {
    Hasher hasher(world);
    hasher.add(world.tick());
    for (const ActorId id : world.actors()) {
        const Actor& actor = *world.actor(id);
        hasher.add(id.index, actor.at.map, actor.at.position, actor.facing, actor.gait, actor.running,
                   actor.order.index(), actor.route.leg, actor.route.next, actor.own_state.value_or(SIZE_MAX) + 1);
    }
    for (const PlaceableId id : world.placeables()) {
        const Placeable& placeable = *world.placeable(id);
        hasher.add(id.index, placeable.map, placeable.feet, placeable.state, placeable.state_began, placeable.locked);
    }
    return hasher.value();
}

}  // namespace tw
