#include "find_project.hpp"

#include <algorithm>

#include "read_project.hpp"

namespace tw::tiled {
namespace {

namespace fs = std::filesystem;

bool has_map(const ProjectFile& project, const fs::path& map_file) {
    const fs::path map = identity_of(map_file);
    return project.folders.empty() || std::ranges::any_of(project.folders, [&](const fs::path& listed) {
               return map.native().starts_with(identity_of(listed / "").native());
           });
}

/// A project that nobody asked for must not keep a map from loading, so its fault becomes a warning.
const Shared<ProjectFile>& load_project(Library& library, const fs::path& file, bool asked_for) {
    if (const auto known = library.projects.find(file); known != library.projects.end()) return known->second;
    Shared<ProjectFile> loaded;
    try {
        Session session(library, file);
        loaded.value = read_project(session, session.open(file)->root());
        loaded.trail = std::move(session.trail());
    } catch (LoadFailure& failure) {
        if (asked_for) throw;
        failure.error.cause += " (the project's classes are not applied)";
        loaded.trail = {.sources = {file}, .warnings = {std::move(failure.error)}};
    }
    return library.projects[file] = std::move(loaded);
}

Shared<Project> project_in(const Shared<ProjectFile>& file) {
    if (!file.value) return {nullptr, file.trail};
    return {{file.value, &file.value->project}, file.trail};
}

/// A broken project ends the search: it may be the right one, and another's classes would be wrong.
Shared<Project> search_upwards(Library& library, const fs::path& map_file) {
    for (const fs::path& folder : folders_above(map_file)) {
        const Shared<ProjectFile>* broken = nullptr;
        for (const fs::path& file : library.options.files->list_ending_in(folder, ".tiled-project")) {
            const Shared<ProjectFile>& candidate = load_project(library, file, false);
            if (!candidate.value) {
                broken = &candidate;
            } else if (has_map(*candidate.value, map_file)) {
                return project_in(candidate);
            }
        }
        if (broken != nullptr) return project_in(*broken);
    }
    return {};
}

}  // namespace

Shared<Project> find_project(Library& library, const fs::path& file) {
    if (!library.options.project.empty()) return project_in(load_project(library, library.options.project, true));
    if (!library.options.find_project) return {};
    const fs::path folder = file.parent_path();
    if (const auto known = library.project_of_folder.find(folder); known != library.project_of_folder.end()) {
        return known->second;
    }
    return library.project_of_folder[folder] = search_upwards(library, file);
}

}  // namespace tw::tiled
