#pragma once

#include <deque>
#include <random>

#include <tilewalk/nav/navigator.hpp>

#include "net/bot.hpp"

namespace tw::bench {

/// Scripted clients with real sockets, who never stand still. They decode each update, and keep no world.
/// Half of them steer, changing direction twice a second, and half walk routes that they change every two seconds.
class Players {
public:
    /// They keep to `area`.
    Players(LevelSet levels, const CellRect& area);

    void add(std::string_view address) { bots_.emplace_back(address); }
    [[nodiscard]] bool all_in() const;
    void play(std::uint32_t tick);
    /// The most that any has received since the last call.
    [[nodiscard]] std::int64_t take_most_bytes();

private:
    [[nodiscard]] std::optional<net::Path> path_from(Cell cell);
    [[nodiscard]] Steer heading_from(Cell cell);

    Navigator navigator_;
    CellRect area_;
    std::uint32_t tag_;
    std::deque<test::Bot> bots_;
    std::mt19937 random_{7};
};

}  // namespace tw::bench
