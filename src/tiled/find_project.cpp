#include "find_project.hpp"

#include <algorithm>

#include <tilewalk/base/text.hpp>

#include "read_project.hpp"

namespace tw::tiled {
namespace {

namespace fs = std::filesystem;

/// Without a final slash, so that it compares part by part.
fs::path absolute_folder(const fs::path& folder) {
    std::error_code no_working_folder;
    return (fs::absolute(folder.empty() ? "." : folder, no_working_folder) / "").lexically_normal().parent_path();
}

bool lists_folder(const ProjectFile& project, const fs::path& absolute) {
    return project.folders.empty() || std::ranges::any_of(project.folders, [&](const fs::path& listed) {
               const fs::path above = absolute_folder(listed);
               return std::mismatch(above.begin(), above.end(), absolute.begin(), absolute.end()).first == above.end();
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
Shared<Project> search_upwards(Library& library, fs::path folder) {
    const fs::path home = absolute_folder(folder);
    for (auto levels = std::distance(home.begin(), home.end()); levels > 0; --levels) {
        const Shared<ProjectFile>* broken = nullptr;
        for (const fs::path& file : library.options.files->list(folder)) {
            if (!lower_case(to_utf8(file)).ends_with(".tiled-project")) continue;
            const Shared<ProjectFile>& candidate = load_project(library, file.lexically_normal(), false);
            if (!candidate.value) {
                broken = &candidate;
            } else if (lists_folder(*candidate.value, home)) {
                return project_in(candidate);
            }
        }
        if (broken != nullptr) return project_in(*broken);
        folder = (folder / "..").lexically_normal();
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
    return library.project_of_folder[folder] = search_upwards(library, folder);
}

}  // namespace tw::tiled
