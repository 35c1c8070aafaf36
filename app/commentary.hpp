#pragma once

#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/player/player.hpp>

#include "map_flags.hpp"
#include "output.hpp"

namespace tw::app {

/// Tells the terminal what becomes of the hero, and remembers whether it got where it was last sent.
class Commentary {
public:
    explicit Commentary(const World& world, bool quiet = false) : maps_seen_(world.levels().size()), quiet_(quiet) {}

    void note(Player& player, const Event& event) {
        const World& world = player.world();
        print_warnings(world.levels(), std::exchange(maps_seen_, world.levels().size()));
        // A save that was loaded may have no hero.
        if (event.actor != player.hero() || world.actor(event.actor) == nullptr) return;
        const Actor& hero = *world.actor(event.actor);
        const std::string cell = std::format("{}", hero.cell);
        switch (event.type) {
            case EventType::arrived: return tell("arrived at " + cell);
            case EventType::displaced:
                return print_message("the hero was inside something solid, and has been moved to " + cell);
            case EventType::warped: return tell("now on " + to_utf8(world.level(hero.at.map).map().file));
            case EventType::arrived_near:
            case EventType::no_route:
            case EventType::blocked: fell_short_ = true; return;
            default: return;
        }
    }
    [[nodiscard]] bool fell_short() const { return fell_short_; }

private:
    void tell(const std::string& news) const {
        if (!quiet_) print_message(news);
    }

    std::size_t maps_seen_;
    bool quiet_;
    bool fell_short_ = false;
};

}  // namespace tw::app
