#pragma once

#include <tilewalk/world/commands.hpp>

namespace tw {

class World;

/// Is told of all that a world's state follows from, in order: enough to record it or to send it on.
/// It must not change the world while it is being told.
class Observer {
public:
    virtual ~Observer() = default;

    /// A command is about to run, and may yet fail. Those that a factory gives come in the middle of the tick or the
    /// command that starts their map.
    virtual void on_command(const World& /*world*/, const Command& /*command*/) {}
    /// A factory's function has returned.
    virtual void on_object_made(const World& /*world*/) {}
    /// A tick is about to run, and `World::tick` does not count it yet.
    virtual void before_tick(const World& /*world*/) {}
    /// It has run, and all that it does is done.
    virtual void after_tick(const World& /*world*/) {}
    /// All that the world holds has been replaced from a save.
    virtual void on_restored(const World& /*world*/) {}
};

}  // namespace tw
