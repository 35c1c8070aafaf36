#include "game.hpp"

#include "silences.hpp"

namespace tw::checking {

namespace fs = std::filesystem;

Game::Game(std::optional<Rules> given) : given_rules_(std::move(given)) {}

std::pair<MapRecord&, bool> Game::add_map(const fs::path& file) {
    fs::path identity = identity_of(file);
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = maps.try_emplace(std::move(identity));
    if (is_new) entry->second.file = file;
    return {entry->second, is_new};
}

Result<std::shared_ptr<const Rules>> Game::rules_for(const fs::path& map_file) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = rules_by_folder_.try_emplace(given_rules_ ? fs::path() : map_file.parent_path());
    if (!is_new) return entry->second;
    const auto share = [&](const Rules& found) {
        const fs::path key = found.file.empty() ? fs::path() : identity_of(found.file);
        return check_silences(found).transform(
            [&] { return rules.try_emplace(key, std::make_shared<const Rules>(found)).first->second; });
    };
    return entry->second = given_rules_ ? share(*given_rules_) : find_rules(map_file, *disk_).and_then(share);
}

bool Game::claim_picture(const fs::path& file) {
    fs::path identity = identity_of(file);
    const std::scoped_lock lock(mutex_);
    return pictures_.insert(std::move(identity)).second;
}

void Game::note_used(UsedNames names) {
    const std::scoped_lock lock(mutex_);
    used_names.merge(names);
}

}  // namespace tw::checking
