#include "read_objects.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"
#include "read_properties.hpp"
#include "read_tileset.hpp"
#include "stray_tiles.hpp"

namespace tw::tiled {
namespace {

Text read_text(Node node) {
    Text text;
    text.content = node.is_xml() ? node.content() : node.text("text");
    text.font_family = node.find("fontfamily").value_or(text.font_family);
    text.pixel_size = int_field(node, "pixelsize", text.pixel_size);
    text.color = color_field(node, "color").value_or(text.color);
    text.wrap = flag_field(node, "wrap");
    text.bold = flag_field(node, "bold");
    text.italic = flag_field(node, "italic");
    text.underline = flag_field(node, "underline");
    text.strikeout = flag_field(node, "strikeout");
    text.kerning = flag_field(node, "kerning", true);
    text.horizontal = choice_field<HorizontalAlign>(node, "halign", {"left", "center", "right", "justify"});
    text.vertical = choice_field<VerticalAlign>(node, "valign", {"top", "center", "bottom"});
    return text;
}

std::vector<MapPoint> read_points(Node node) {
    std::vector<MapPoint> points;
    if (!node.is_xml()) {
        for (const Node point : node.items()) points.push_back({strict_real(point, "x"), strict_real(point, "y")});
        return points;
    }
    for (std::string_view rest = node.text("points"); !rest.empty();) {
        const std::string_view pair = take_until(rest, " ");
        if (pair.empty()) continue;
        std::string_view second = pair;
        const auto x = parse_real(take_until(second, ","));
        const auto y = parse_real(second);
        if (!x || !y) node.fail(std::format("{} is not a point such as 1.5,2", in_quotes(pair)));
        points.push_back({*x, *y});
    }
    return points;
}

/// Leaves the object as it is if the node names no shape.
void read_shape(Node node, Object& object) {
    for (const Node part : node.items()) {
        const std::string_view name = part.name();
        const auto become = [&](ObjectShape shape, std::vector<MapPoint> points = {}, std::optional<Text> text = {}) {
            if (part.is(JsonKind::boolean) && part.content() == "false") return;
            object.shape = shape;
            object.points = std::move(points);
            object.text = std::move(text);
        };
        if (name == "ellipse") become(ObjectShape::ellipse);
        if (name == "capsule") become(ObjectShape::capsule);
        if (name == "point") become(ObjectShape::point);
        if (name == "polygon") become(ObjectShape::polygon, read_points(part));
        if (name == "polyline") become(ObjectShape::polyline, read_points(part));
        if (name == "text") become(ObjectShape::text, {}, read_text(part));
    }
}

/// Puts what the node says over what the object has from its template. As in Tiled, an empty name or class and a size
/// or gid of 0 say nothing.
void read_own_fields(Node node, Object& object) {
    object.id = int_field(node, "id");
    object.position = {real_field(node, "x"), real_field(node, "y")};
    if (const std::string_view name = node.text("name"); !name.empty()) object.name = name;
    if (const std::string_view name = class_field(node); !name.empty()) object.class_name = name;
    if (const double width = strict_real(node, "width"); width != 0) object.width = width;
    if (const double height = strict_real(node, "height"); height != 0) object.height = height;
    object.rotation = real_field(node, "rotation", object.rotation);
    object.opacity = opacity_field(node, object.opacity);
    object.visible = flag_field(node, "visible", object.visible);
    read_shape(node, object);
    if (const TileRef tile = strict_gid(node); !tile.empty()) object.tile = tile;
    if (!object.tile.empty()) object.shape = ObjectShape::tile;
}

/// About how many bytes a copy takes, properties apart.
std::int64_t bytes_of_fields(const Object& object) {
    const std::size_t text = object.text ? object.text->content.size() + object.text->font_family.size() : 0;
    return static_cast<std::int64_t>(object.name.size() + object.class_name.size() + text +
                                     object.points.size() * sizeof(MapPoint));
}

class ObjectReader {
public:
    ObjectReader(Session& session, Map& map) : session_(session), map_(map) {}

    /// The object over its template, without what it gets from its tile and its class.
    Object read_with_template(Node node) {
        Object object;
        const Base& base = base_of(node);
        if (base.source) {
            session_.spend(bytes_of_fields(base.source->object), node);
            object = base.source->object;
            object.tile = base.tile;
        }
        read_own_fields(node, object);
        object.properties = read_properties(session_, node);
        if (base.source) inherit(session_, node, object.properties, base.source->properties);
        return object;
    }

    /// Tiled's order is: the object, its template, its tile, its class.
    Object read(Node node) {
        Object object = read_with_template(node);
        if (!object.tile.empty()) inherit_from_tile(node, object);
        inherit_class(session_, node, object.properties, object.class_name, "object");
        return object;
    }

private:
    /// A template, and the gid that its tile has in the map.
    struct Base {
        std::shared_ptr<const Template> source;
        TileRef tile;
    };

    const Base& base_of(Node node) {
        const auto [entry, added] = bases_.try_emplace(node.text("template"));
        Base& base = entry->second;
        if (!added || entry->first.empty()) return base;

        const std::filesystem::path file = file_field(node, "template", Reference::Role::object_template);
        base.source = session_.object_template(file, node.at("template"));
        if (!base.source) {
            node.at("template")
                .warn(std::format("there is no template {}, so its objects lack what it sets", to_utf8(file)));
            return base;
        }
        if (base.source->tileset) base.tile = in_map(base.source->object.tile, base.source->tileset, node);
        return base;
    }

    TileRef in_map(TileRef tile, const std::shared_ptr<const Tileset>& tileset, Node node) {
        const auto known = std::ranges::find_if(map_.tilesets, [&](const MapTileset& used) {
            return used.tileset == tileset ||
                   (!tileset->file.empty() && used.tileset->file.native() == tileset->file.native());
        });
        const Result<int> first_gid = known != map_.tilesets.end() ? known->first_gid : map_.add_tileset(tileset);
        if (!first_gid) node.fail(first_gid.error().cause);
        return TileRef(*first_gid + tile.gid() - 1, tile.flip());
    }

    void inherit_from_tile(Node node, Object& object) {
        if (is_stray(map_, object.tile)) {
            node.warn(std::format("object {} has tile id {}, which is in no tileset", object.id, object.tile.gid()));
            return;
        }
        const Tile* const tile = map_.find_tile(object.tile)->tile;
        if (tile == nullptr) return;
        session_.spend(std::ssize(tile->class_name), node);
        if (object.class_name.empty()) object.class_name = tile->class_name;
        if (object.class_name == tile->class_name) return inherit(session_, node, object.properties, tile->properties);

        std::vector<Property> set_by_tile;  // The defaults of the tile's class are not those of the object's.
        std::ranges::copy_if(tile->properties, std::back_inserter(set_by_tile), std::logical_not(),
                             &Property::from_class);
        session_.spend(std::ssize(tile->properties) * std::int64_t{sizeof(Property)}, node);
        inherit(session_, node, object.properties, Properties(std::move(set_by_tile)));
    }

    Session& session_;
    Map& map_;
    std::map<std::string_view, Base> bases_;  // By the reference as written.
};

}  // namespace

std::vector<Object> read_objects(Session& session, Node group, Map& map) {
    ObjectReader reader(session, map);
    const NodeRange nodes = group.list("object", "objects");
    std::vector<Object> objects;
    objects.reserve(nodes.count());
    for (const Node node : nodes) objects.push_back(reader.read(node));
    return objects;
}

Template read_template(Session& session, Node root) {
    const Node node = root.child("object");
    if (!node) root.fail("the template has no object");
    Map scope;
    if (const Node tileset = root.child("tileset")) add_map_tilesets(session, {tileset}, scope);
    Template read{ObjectReader(session, scope).read_with_template(node)};
    read.properties = std::exchange(read.object.properties, {});
    if (read.object.tile.empty()) return read;

    const auto found = scope.find_tile(read.object.tile);
    if (!found) node.fail(std::format("the template names no tileset for tile id {}", read.object.tile.gid()));
    read.tileset = scope.tilesets[found->tileset_index].tileset;
    read.object.tile = TileRef(found->id + 1, read.object.tile.flip());
    return read;
}

}  // namespace tw::tiled
