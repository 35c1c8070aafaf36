#include "session.hpp"

#include <enet/enet.h>

#include "identity.hpp"

namespace tw::net {
namespace {

/// A client has at most a movement and a use for each tick, and now and then a pulse.
int movements_a_second(const World& world) { return 2 * world.ticks_per_second() + 10; }

/// ENet puts this much in a datagram, round which it, UDP and IP put their headers.
constexpr std::int64_t bytes_a_datagram =
    ENET_HOST_DEFAULT_MTU - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment);
static_assert(longest_packet <= bytes_a_datagram);
constexpr std::int64_t headers_of_one_datagram = 38;
constexpr std::int64_t headers_of_a_fragment = 56;
constexpr std::int64_t bytes_around_news = 32;

std::int64_t size_on_the_wire(std::int64_t bytes) {
    return bytes + (bytes <= bytes_a_datagram ? headers_of_one_datagram
                                              : headers_of_a_fragment * (bytes / bytes_a_datagram + 1));
}

}  // namespace

Session::Session(const World& world, const ServerOptions& options, std::uint64_t its_number, bool is_local)
    : number(its_number),
      local(is_local),
      challenge(new_challenge()),
      notes(options.messages_per_second),
      movements(movements_a_second(world)) {}

std::optional<Parting> Session::intend(Intention intention, const World& world) {
    const bool too_many = static_cast<double>(reins.waiting()) >= movements_a_second(world) * Allowance::seconds_saved;
    if (!movements.spend() || too_many) return Parting::too_frequent;
    return reins.add(std::move(intention), world, hero) ? std::nullopt : std::optional(Parting::malformed);
}

std::optional<std::string> Session::update(const World& world, Chronicle& chronicle, int sight, int budget) {
    byte_credit = std::min<std::int64_t>(byte_credit, 0) + budget;
    if (congested) return std::nullopt;
    ToClient message = Update{.hero = reins.report(world, hero)};
    auto& update = std::get<Update>(message);
    const std::int64_t room = byte_credit - headers_of_one_datagram - bytes_around_news;
    const bool news = interest.compose(chronicle, world.actor(hero)->at, sight, room, update);
    last_report.tick = update.hero.tick;
    if (std::exchange(last_report, update.hero) == update.hero && update.hero.idle && !news) return std::nullopt;
    std::string bytes = wire::encoded(message);
    byte_credit -= size_on_the_wire(std::ssize(bytes));
    return bytes;
}

}  // namespace tw::net
