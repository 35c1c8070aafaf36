#include "survey.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/level/map_extensions.hpp>

#include "references.hpp"
#include "rule_names.hpp"

namespace tw::checking {
namespace {

namespace fs = std::filesystem;

/// The map that a warp names, with or without its extension, as the disk spells it.
std::optional<fs::path> find_destination(const fs::path& named, const fs::path& from, const DiskIndex& disk) {
    for (const std::string& extension : extensions_to_try(named, from)) {
        if (auto found = disk.spelling(fs::path(named) += extension)) return found;
    }
    std::error_code error;
    const std::optional<fs::path> found = disk.spelling(named);
    return found && !fs::is_directory(*found, error) ? found : std::nullopt;
}

class Survey {
public:
    Survey(MapRecord& record, Game& game, MapQueue& queue) : record_(record), game_(game), queue_(queue) {}

    void read_warps(const Map& map) {
        std::size_t index = 0;
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
            if (map.layers[layer].objects() == nullptr) continue;
            for (const Object& object : map.layers[layer].objects()->objects) read_object(map, layer, object, index++);
        }
    }

    /// What a warp names has been judged as a map, and a cost image counts as a picture.
    void check_files(const Map& map, std::vector<Reference> references) {
        if (const Property* cost_image = record_.rules->cost.image.find_in(map.properties)) {
            if (const std::string text = cost_image->value.as<std::string>().value_or(""); !text.empty()) {
                references.push_back(
                    {Reference::Role::picture, text, file_named(text, map.file.parent_path()), map.file});
            }
            for (Reference& reference : references) {
                if (reference.file == cost_image->value.as<fs::path>()) reference.role = Reference::Role::picture;
            }
        }
        std::erase_if(references, [&](const Reference& reference) {
            return reference.role == Reference::Role::property && destinations_.contains(reference.file) &&
                   !is_absolute(reference.written);
        });
        check_references(references, game_, record_.faults);
    }

private:
    void read_object(const Map& map, std::size_t layer, const Object& object, std::size_t index) {
        const Result<std::optional<Warp>> warp = read_warp(object, map.file.parent_path(), *record_.rules);
        if (warp && !*warp) return;
        const Subject subject = Subject::of(map, layer, object);
        if (!warp) {
            record_.has_incomplete_warp = true;
            return record_.faults.push_back(
                subject.fault(FaultKind::incomplete_warp,
                              std::format("{} is not taken as a warp: {}", subject.name(), warp.error().cause),
                              "give it a map and either a cell or an object to go to"));
        }
        const Destination& destination = (*warp)->destination;
        if (const std::string written = record_.rules->warp.map.text_in(object.properties); is_absolute(written)) {
            record_.faults.push_back(absolute_path(subject, written));
        }
        MapRecord* const to = destination.map.empty() ? &record_ : follow(subject, destination.map);
        record_.warps[index] = {subject, destination, &record_, to};
    }

    MapRecord* follow(const Subject& warp, const fs::path& named) {
        destinations_.insert(named);
        const std::optional<fs::path> found = find_destination(named, record_.file, *game_.disk());
        if (!found) {
            record_.faults.push_back(warp.fault(
                FaultKind::warp_to_missing_map,
                std::format("{} leads to the map {}, which is not there", warp.name(), as_named_by(warp.file, named)),
                "add the map, or correct its name" + hint_for_missing(named, *game_.disk())));
            return nullptr;
        }
        if (!found->native().starts_with(named.native())) record_.faults.push_back(wrong_case(warp, named, *found));
        auto [map, is_new] = game_.add_map(*found);
        if (is_new) queue_.push(map);
        return &map;
    }

    MapRecord& record_;
    Game& game_;
    MapQueue& queue_;
    std::set<fs::path> destinations_;
};

}  // namespace

void survey(MapRecord& record, MapReader& reader, Game& game, MapQueue& queue) {
    const Result<Map> map = reader.next().load_map(record.file);
    record.readable = map.has_value();
    if (!map) {
        const std::vector<Reference>& references = reader.references();
        check_references(references, game, record.faults);
        const bool lacks_tileset = !references.empty() && references.back().role == Reference::Role::tileset &&
                                   !game.disk()->spelling(references.back().file);
        if (!lacks_tileset) record.faults.push_back(unreadable(map.error()));
        return;
    }
    Survey first_look(record, game, queue);
    first_look.read_warps(*map);
    first_look.check_files(*map, reader.references());
    game.note_used(check_names(*map, *record.rules, record.faults));
}

}  // namespace tw::checking
