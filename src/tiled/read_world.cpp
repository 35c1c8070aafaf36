#include "read_world.hpp"

#include <array>
#include <format>

#include <pcre2.h>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>
#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"
#include "read_properties.hpp"

namespace tw::tiled {
namespace {

/// The farthest place and largest size in a world, so that their sum is an `int`.
constexpr int world_pixels = (1 << 30) - 1;

int pixels_field(Node node, const char* field, int fallback = 0) {
    return strict_int(node, field, fallback, -world_pixels, world_pixels);
}

int size_field(Node node, const char* field, int fallback = 0) {
    return strict_int(node, field, fallback, 0, world_pixels);
}

/// A regular expression with two groups, in the dialect that Tiled uses.
class NamePattern {
public:
    explicit NamePattern(Node pattern) : node_(pattern.at("regexp")) {
        const std::string_view text = pattern.text("regexp");
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(
            pcre2_compile(letters(text), text.size(), PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &offset, nullptr));
        if (!code_) fail(error);
        std::uint32_t groups = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
        if (groups != 2) node_.fail(std::format("the pattern needs 2 groups, for x and y, but has {}", groups));
        if (!match_ || !context_) throw std::bad_alloc();
        pcre2_set_match_limit(context_.get(), limits::pattern_steps);
    }

    /// The two numbers in a name that matches. As in Tiled, a group that is not a number counts as 0.
    std::optional<std::array<double, 2>> numbers_in(std::string_view name) {
        const int outcome = pcre2_match(code_.get(), letters(name), name.size(), 0, 0, match_.get(), context_.get());
        if (outcome == PCRE2_ERROR_NOMATCH) return std::nullopt;
        if (outcome < 0) fail(outcome);
        const auto number = [&](std::size_t group) {
            const PCRE2_SIZE* const span = pcre2_get_ovector_pointer(match_.get()) + 2 * group;
            if (span[0] >= name.size()) return 0.0;
            return static_cast<double>(parse_integer(name.substr(span[0], span[1] - span[0])).value_or(0));
        };
        return std::array{number(1), number(2)};
    }

private:
    template <class State>
    using Owned = std::unique_ptr<State, void (*)(State*)>;

    static PCRE2_SPTR letters(std::string_view text) {
        return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
    }

    [[noreturn]] void fail(int error) const {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(error, message.data(), message.size());
        node_.fail(std::format("the pattern cannot be used: {}", reinterpret_cast<const char*>(message.data())));
    }

    Node node_;
    Owned<pcre2_code> code_{nullptr, pcre2_code_free};
    Owned<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

void add_matches(Node pattern, const std::vector<std::filesystem::path>& files, WorldFile& world) {
    NamePattern names(pattern);
    const Pixel step{pixels_field(pattern, "multiplierX", 1), pixels_field(pattern, "multiplierY", 1)};
    const Pixel offset{pixels_field(pattern, "offsetX"), pixels_field(pattern, "offsetY")};
    const Size size{size_field(pattern, "mapWidth", std::abs(step.x)),
                    size_field(pattern, "mapHeight", std::abs(step.y))};
    const std::size_t before = world.maps.size();
    for (const std::filesystem::path& file : files) {
        const std::string name = to_utf8(file.filename());
        const auto numbers = names.numbers_in(name);
        if (!numbers) continue;
        const double x = (*numbers)[0] * step.x + offset.x;
        const double y = (*numbers)[1] * step.y + offset.y;
        if (std::max(std::abs(x), std::abs(y)) > world_pixels) {
            pattern.fail(std::format("the pattern puts {} past the limit of {} pixels", in_quotes(name), world_pixels));
        }
        world.maps.push_back(
            {file.lexically_normal(), {static_cast<int>(x), static_cast<int>(y), size.width, size.height}});
    }
    if (world.maps.size() == before) pattern.warn("the pattern matches no file in the world's folder");
}

PlacedMap read_placed_map(Node node) {
    if (node.text("fileName").empty()) node.fail("the map has no fileName");
    return {file_field(node, "fileName", Reference::Role::map),
            {pixels_field(node, "x"), pixels_field(node, "y"), size_field(node, "width"), size_field(node, "height")}};
}

}  // namespace

WorldFile read_world(Session& session, Node root) {
    WorldFile world{.file = root.document().file()};
    for (const Node node : root.child("maps").items()) world.maps.push_back(read_placed_map(node));

    const NodeRange patterns = root.child("patterns").items();
    if (patterns.count() > limits::world_patterns) {
        root.at("patterns")
            .fail(std::format("the world has more patterns than the limit of {}", limits::world_patterns));
    }
    if (!patterns.empty()) {
        const std::vector<std::filesystem::path> files = session.files().list(world.file.parent_path());
        for (const Node pattern : patterns) add_matches(pattern, files, world);
    }
    world.properties = read_properties(session, root, root.text("class"), "world");
    world.warnings = session.trail().warnings;
    return world;
}

}  // namespace tw::tiled
