#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/level_set.hpp>
#include <tilewalk/level/map_extensions.hpp>

namespace tw {
std::vector<std::string> extensions_to_try(const std::filesystem::path& name, const std::filesystem::path& another) {
    std::vector<std::string> extensions{extension_of(another), ".tmx", ".tmj", ".json"};
    if (name.has_extension() && std::ranges::count(extensions, extension_of(name)) > 0) return {};
    return extensions;
}

LevelSet::LevelSet(LevelSetOptions options, const Rules& rules)
    : options_{.rules = std::make_shared<const Rules>(rules), .files = options.load.files},
      loader_(std::move(options.load)),
      given_cost_image_(std::move(options.cost_image)) {}

Result<LevelSet> LevelSet::open(const std::filesystem::path& file, const LevelSetOptions& options) {
    const Result<Rules> rules = options.rules ? *options.rules : find_rules(file, *options.load.files);
    if (!rules) return fail(rules.error());
    LevelSet set(options, *rules);
    set.opened_file_ = file;
    Result<TiledFile> content = set.loader_.load_any(file);
    if (content && std::holds_alternative<WorldFile>(*content)) {
        auto world = std::get<WorldFile>(std::move(*content));
        if (world.maps.empty()) return fail("this world has no maps", file);
        content = set.loader_.load_map(world.maps.front().file);
        set.use_world_file(file, world);
    }
    if (!content) return fail(content.error());
    if (!std::holds_alternative<Map>(*content)) return fail("this is a tileset, not a map", file);
    if (set.layout_.empty()) set.find_world_file(file);
    return set.add(std::get<Map>(std::move(*content)), options.cost_image).transform([&](MapId) {
        return std::move(set);
    });
}

Result<LevelSet> LevelSet::from(Map map, const LevelSetOptions& options) {
    LevelSet set(options, options.rules.value_or(Rules{}));
    set.built_in_code_.insert(MapId{});
    return set.add(std::move(map), options.cost_image).transform([&](MapId) { return std::move(set); });
}

std::filesystem::path LevelSet::with_extension(const std::filesystem::path& file) {
    const std::vector<std::string> extensions = extensions_to_try(file, levels_.front()->map().file);
    if (extensions.empty()) return file;
    const auto known_file = [&](const std::string& extension) -> std::optional<std::filesystem::path> {
        std::filesystem::path candidate = std::filesystem::path(file) += extension;
        if (by_file_.contains(identity_of(candidate))) return candidate;
        const auto listed = listed_.find(candidate);
        return listed == listed_.end() ? std::nullopt : std::optional(listed->second);
    };
    // Listing the folder for each of a game's maps would take time in the square of their number.
    if (const auto likeliest = known_file(extensions.front())) return *likeliest;
    for (const std::filesystem::path& sibling : options_.files->list(file.parent_path()))
        listed_.try_emplace((file.parent_path() / sibling.stem()) += extension_of(sibling), sibling);
    for (const std::string& extension : extensions) {
        if (const auto found = known_file(extension)) return *found;
    }
    return file;
}

Result<MapId> LevelSet::load(const std::filesystem::path& file) {
    if (const auto known = by_file_.find(identity_of(file)); known != by_file_.end()) return known->second;
    const std::filesystem::path whole = with_extension(file);
    Result<MapId> id =
        whole != file ? load(whole) : loader_.load_map(file).and_then([&](Map map) { return add(std::move(map), {}); });
    by_file_.insert_or_assign(identity_of(file), id);
    return id;
}

std::vector<MapId> LevelSet::ids() const {
    std::vector<MapId> all(levels_.size());
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = static_cast<MapId>(index);
    return all;
}

std::vector<std::filesystem::path> LevelSet::unreadable_files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [file, map] : by_file_) {
        if (!map) files.push_back(map.error().file.empty() ? file : map.error().file);
    }
    return files;
}

Result<MapId> LevelSet::add(Map map) {
    return add(std::move(map), {}).transform([&](MapId id) { return *built_in_code_.insert(id).first; });
}

Result<MapId> LevelSet::add(Map map, const std::filesystem::path& cost_image) {
    const std::filesystem::path identity = identity_of(map.file);
    if (const auto known = by_file_.find(identity); known != by_file_.end() && known->second && !map.file.empty()) {
        return fail("there already is a map of this name", map.file);
    }
    LevelOptions options = options_;
    options.cost_image = cost_image;
    Result<std::unique_ptr<Level>> level = Level::create(std::move(map), options);
    if (!level) return fail(level.error());

    const auto id = static_cast<MapId>(levels_.size());
    const auto placed = layout_.find(identity);
    const bool joins = placed != layout_.end() && may_have_neighbour(placed->second);
    origins_.push_back(joins ? std::optional(placed->second.origin()) : std::nullopt);
    levels_.push_back(std::move(*level));
    std::erase_if(by_file_, [&](const auto& entry) { return !entry.second && entry.first.stem() == identity.stem(); });
    by_file_.insert_or_assign(identity, id);
    return id;
}

Result<Place> LevelSet::destination_of(MapId map, const Warp& warp) {
    const Destination& to = warp.destination;
    const Result<MapId> id = to.map.empty() ? map : load(to.map);
    if (!id) return fail(id.error());
    const Level& level = (*this)[*id];
    if (!to.object) return Place{*id, to.cell};

    if (const LevelObject* object = level.find_object(*to.object))
        return Place{*id, level.cells().cell_at(object->standing_point())};
    const auto text = to.object->as<std::string>();
    const std::string name = text ? std::format("\"{}\"", *text) : "with that id";
    return fail("there is no object " + name, level.map().file);
}

}  // namespace tw
