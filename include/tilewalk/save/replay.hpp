#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <tilewalk/world/world.hpp>

namespace tw {

/// Records a world from now on, for as long as it lives: a save, each command, and the state hash of each tick.
/// The world must outlive it, and stay where it is.
class Recorder {
public:
    /// Takes the save with which the recording begins.
    explicit Recorder(World& world);

    /// The recording so far, which goes on.
    [[nodiscard]] Result<std::string> to_bytes() const;
    /// The same in a file, which is replaced all at once or not at all.
    [[nodiscard]] Result<> to_file(const std::filesystem::path& file) const;

private:
    class Tape;
    const World* world_;
    std::shared_ptr<Tape> tape_;
};

/// Where a replay stopped being the game that was recorded.
struct Divergence {
    std::int64_t tick = 0;  ///< The first that differs, or the one that first needed a map that has changed.
    Error cause;            ///< What differs, for people to read.
};

/// Plays a recording in a world of the same game, which it first replaces as `restore_from_bytes` does. The recording
/// holds what the program's factory did, and takes that factory's place in the world for good.
/// The world must outlive it and stay where it is, and nothing else may change or advance it.
class Replay {
public:
    /// @{ Fails, and leaves the world as it was, if this is not a recording of the same game.
    [[nodiscard]] static Result<Replay> from_bytes(World& world, std::string_view bytes);
    [[nodiscard]] static Result<Replay> from_file(World& world, const std::filesystem::path& file);
    /// @}

    /// @{ As those of `World`, with the recorded commands in between. They do nothing once the replay has finished.
    Elapsed step();
    Elapsed advance(double seconds);
    /// @}

    /// Whether it has come to its end, or has diverged.
    [[nodiscard]] bool finished() const;
    /// Absent for as long as it has been the game that was recorded.
    [[nodiscard]] const std::optional<Divergence>& divergence() const;

private:
    class Playback;
    explicit Replay(std::shared_ptr<Playback> playback) : playback_(std::move(playback)) {}
    std::shared_ptr<Playback> playback_;
};

}  // namespace tw
