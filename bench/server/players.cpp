#include "players.hpp"

namespace tw::bench {

Players::Players(LevelSet levels, const CellRect& area)
    : navigator_(std::move(levels)), area_(area), tag_(net::tag_of(navigator_.levels(), {})) {}

bool Players::all_in() const {
    return std::ranges::all_of(bots_, [](const test::Bot& bot) { return bot.update.has_value(); });
}

std::optional<net::Path> Players::path_from(Cell cell) {
    const auto offset = [&] { return static_cast<int>(random_() % 61) - 30; };
    const Cell goal = cell + Cell{offset(), offset()};
    if (!area_.contains(goal)) return std::nullopt;
    Journey journey = navigator_.find({{}, cell}, Place{{}, goal}).value();
    if (!journey.found()) return std::nullopt;
    std::vector<Cell>& cells = journey.legs.front().cells;
    cells.resize(std::min(cells.size(), net::longest_path));
    return net::Path{std::move(cells)};
}

Steer Players::heading_from(Cell cell) {
    if (area_.grown(-3).contains(cell)) return {offset_of(static_cast<Direction>(random_() % direction_count))};
    const Cell inwards = area_.centre() - cell;
    return {{static_cast<double>(inwards.x), static_cast<double>(inwards.y)}};
}

void Players::play(std::uint32_t tick) {
    for (std::size_t i = 0; i < bots_.size(); ++i) {
        test::Bot& bot = bots_[i];
        bot.listen();
        if (bot.parting) throw std::runtime_error(net::to_string(*bot.parting));
        if (!bot.update) continue;
        const bool steers = i % 2 == 0;
        const net::Report& hero = bot.update->hero;
        if ((tick + i / 2) % (steers ? 30 : 120) != 0 && !hero.idle) continue;
        const Cell cell = navigator_.levels()[{}].cells().cell_at(hero.feet);
        net::Intention intention{.tick = tick, .map = tag_};
        if (steers) {
            intention.move = heading_from(cell);
        } else if (std::optional<net::Path> path = path_from(cell)) {
            intention.move = std::move(*path);
        }
        bot.update->hero.idle = !intention.move && hero.idle;
        bot.send(intention);
    }
}

std::int64_t Players::take_most_bytes() {
    std::int64_t most = 0;
    for (test::Bot& bot : bots_) most = std::max(most, bot.host.take_bytes_received());
    return most;
}

}  // namespace tw::bench
