#include "read_project.hpp"

#include <format>

#include <tilewalk/base/limits.hpp>

#include "fields.hpp"
#include "read_properties.hpp"

namespace tw::tiled {
namespace {

std::vector<std::string> read_strings(Node list) {
    std::vector<std::string> strings;
    for (const Node item : list.items()) strings.emplace_back(item.content());
    return strings;
}

Properties read_defaults(Session& session, NodeRange members) {
    std::vector<Property> defaults;
    for (const Node member : members) {
        defaults.push_back({std::string(member.text("name")), read_value(session, member), true});
    }
    return Properties(std::move(defaults));
}

/// Reads each class after those that its members use, whatever their order in the file.
class ClassReader {
public:
    ClassReader(Session& session, Project& project) : session_(session), project_(project) {}

    void declare(Node type) { unread_.emplace(type.text("name"), type); }
    void read_all() {
        while (!unread_.empty()) read_named(unread_.begin()->first);
    }

private:
    void read_named(std::string_view name) {
        for (auto next = unread_.lower_bound(name); next != unread_.end() && next->first == name;
             next = unread_.lower_bound(name)) {
            const Node type = unread_.extract(next).mapped();
            if (++depth_ > limits::nesting) {
                type.fail(std::format("classes within classes pass the limit of {}", limits::nesting));
            }
            read_used_by(type.child("members"));
            --depth_;
            ClassType read{read_strings(type.child("useAs")), read_defaults(session_, type.child("members").items())};
            project_.classes.emplace(name, std::move(read));
        }
    }

    /// Tiled lets no class contain itself. If one does, its inner value just gets no defaults.
    void read_used_by(Node node) {
        std::vector<Node> unvisited{node};
        while (!unvisited.empty()) {
            const Node next = unvisited.back();
            unvisited.pop_back();
            if (next.is(JsonKind::array) || next.is(JsonKind::object)) {
                for (const Node item : next.items()) unvisited.push_back(item);
            } else if (next.name() == "propertyType" || next.name() == "propertytype") {
                read_named(next.content());
            }
        }
    }

    Session& session_;
    Project& project_;
    std::multimap<std::string_view, Node> unread_;
    int depth_ = 0;
};

void read_object_types(Session& session, Node project_root, Project& project) {
    const std::filesystem::path file = project_root.document().resolve(project_root.text("objectTypesFile"));
    const auto document = file.empty() ? nullptr : session.open_if_present(file, project_root.at("objectTypesFile"));
    if (!document) return;
    for (const Node type : document->root().items("objecttype")) {
        project.classes.emplace(
            type.text("name"),
            ClassType{{"object", "tile"}, read_defaults(session, type.list("property", "properties"))});
    }
}

}  // namespace

std::shared_ptr<const ProjectFile> read_project(Session& session, Node root) {
    if (!root.is(JsonKind::object) || root.document().kind() != FileKind::other) {
        root.fail("this is not a Tiled project");
    }
    const auto file = std::make_shared<ProjectFile>();
    Project& project = file->project;
    project.file = root.document().file();
    session.use_project({file, &project});
    for (const Node folder : root.child("folders").items()) {
        file->folders.push_back(root.document().resolve(folder.content().empty() ? "." : folder.content()));
    }

    ClassReader classes(session, project);
    for (const Node type : root.child("propertyTypes").items()) {
        if (type.text("type") == "class") {
            classes.declare(type);
        } else {
            project.enums.emplace(type.text("name"),
                                  EnumType{read_strings(type.child("values")), flag_field(type, "valuesAsFlags")});
        }
    }
    classes.read_all();
    read_object_types(session, root, project);
    return file;
}

}  // namespace tw::tiled
