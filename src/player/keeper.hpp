#pragma once

#include <optional>
#include <set>

#include <tilewalk/player/player.hpp>
#include <tilewalk/save/file_watch.hpp>
#include <tilewalk/save/save.hpp>

namespace tw {

/// Saves and loads a player's world, reloads it when its files change, and has the player catch up when it is replaced.
class Player::Keeper final : public Observer {
public:
    explicit Keeper(Player& player);

    void save();
    void load();
    void advance(double seconds);
    void on_restored(const World& world) override;

private:
    [[nodiscard]] Result<> take_changes();
    void tell(const Restored& restored, const std::string& done);

    Player& player_;
    std::filesystem::path file_to_load_;
    std::optional<FileWatch> watch_;
    double seconds_unwatched_ = 0;
    // What has changed, and could not be taken yet.
    bool stale_sources_ = false;
    std::set<std::filesystem::path> stale_pictures_;
};

}  // namespace tw
