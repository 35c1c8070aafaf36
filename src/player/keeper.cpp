#include "keeper.hpp"

#include <tilewalk/base/text.hpp>
#include <tilewalk/image/image.hpp>

#include "hud.hpp"

namespace tw {

Player::Keeper::Keeper(Player& player)
    : player_(player),
      file_to_load_(player.options_.load_file.empty() ? player.options_.save_file : player.options_.load_file) {
    if (player.options_.reload) watch_.emplace(player.world_);
}

void Player::Keeper::on_restored(const World& world) {
    player_.goal_.reset();
    player_.way_back_.reset();
    player_.asking_ = false;
    const Actor* hero = world.actor(player_.hero_);
    if (hero == nullptr || hero->name != player_.hero_name_) player_.set_hero(world.find_actor(player_.hero_name_));
    Camera& camera = player_.view_.camera();
    if (!world.levels().contains(camera.map())) camera.follow(player_.hero_);
}

void Player::Keeper::tell(const Restored& restored, const std::string& done) {
    player_.say(done);
    for (const Error& misfit : restored.misfits) player_.say(misfit.message());
}

void Player::Keeper::save() {
    const std::filesystem::path& file = player_.options_.save_file;
    if (file.empty()) return;
    if (const Result<> saved = save_to_file(player_.world_, file); !saved)
        return player_.say("Not saved: " + saved.error().message());
    file_to_load_ = file;
    player_.say("Saved in " + to_utf8(file) + ".");
}

void Player::Keeper::load() {
    if (file_to_load_.empty()) return;
    const Result<Restored> restored = restore_from_file(player_.world_, file_to_load_);
    if (!restored) return player_.say("Not loaded: " + restored.error().message());
    player_.view_.camera().follow(player_.hero_);
    player_.take_over();
    tell(*restored, "Loaded " + to_utf8(file_to_load_) + ".");
}

Result<> Player::Keeper::take_changes() {
    World& world = player_.world_;
    // The view reads every picture again, and would lose one that is half written.
    for (const std::filesystem::path& file : stale_pictures_) {
        if (const Result<Image> picture = load_image(file, *world.levels().files()); !picture)
            return fail(picture.error());
    }
    Result<Restored> restored = Restored{};
    if (stale_sources_) {
        const auto& fresh_options = player_.options_.map_options;
        restored = !fresh_options
                       ? reload(world)
                       : fresh_options().and_then([&](const LevelSetOptions& maps) { return reload(world, maps); });
    } else {
        player_.view_.forget();
    }
    return restored.transform([&](const Restored& report) {
        stale_sources_ = false;
        stale_pictures_.clear();
        tell(report, "Reloaded.");
    });
}

void Player::Keeper::advance(double seconds) {
    constexpr double seconds_between_looks = 0.25;
    seconds_unwatched_ += seconds;
    if (!watch_ || seconds_unwatched_ < seconds_between_looks) return;
    seconds_unwatched_ = 0;
    const FileWatch::Changes changes = watch_->changes(player_.world_);
    if (changes.empty()) return;
    stale_sources_ = stale_sources_ || !changes.sources.empty();
    stale_pictures_.insert(changes.pictures.begin(), changes.pictures.end());

    const Result<> taken = take_changes();
    const std::string problem = taken ? "" : "Not reloaded: " + taken.error().message();
    player_.hud_->show_problem(problem);
    if (taken) return;
    watch_->watch(taken.error().file);
    if (player_.options_.on_message) player_.options_.on_message(problem);
}

}  // namespace tw
