#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include <tilewalk/tiled/load.hpp>

#include "document.hpp"

namespace tw::tiled {

/// What came of reading a file and those that it names, besides the value.
struct Trail {
    std::set<std::filesystem::path> sources;
    std::vector<Error> warnings;
    std::optional<const Project*> project;  ///< Set if the value depends on the project, or on there being none.

    void append(const Trail& other);
};

/// A file that maps share.
template <class Value>
struct Shared {
    std::shared_ptr<const Value> value;
    Trail trail;
};

/// An object that others start from. Its tile, if it has one, is an id of `tileset` counted from 1.
struct Template {
    Object object;
    Properties properties;  ///< Kept apart from the object, because an instance merges them rather than copying them.
    std::shared_ptr<const Tileset> tileset;
};

/// A project, and the folders whose maps belong to it.
struct ProjectFile {
    Project project;
    std::vector<std::filesystem::path> folders;
};

/// What a loader keeps from one load to the next.
struct Library {
    LoadOptions options;
    std::map<std::filesystem::path, Shared<Tileset>> tilesets;
    std::map<std::filesystem::path, Shared<Template>> templates;
    std::map<std::filesystem::path, Shared<ProjectFile>> projects;  ///< A broken one has no value.
    std::map<std::filesystem::path, Shared<Project>> project_of_folder;
};

/// One load: the files that are open, the project, and how much inheritance may still copy.
class Session {
public:
    Session(Library& library, std::filesystem::path root);

    /// Reads and parses a file. If it cannot be read, the error is given at `referrer`, if there is one.
    [[nodiscard]] std::unique_ptr<Document> open(const std::filesystem::path& file, Node referrer = {});
    /// The same, but null if there is no such file.
    [[nodiscard]] std::unique_ptr<Document> open_if_present(const std::filesystem::path& file, Node referrer);

    [[nodiscard]] std::shared_ptr<const Tileset> tileset(const std::filesystem::path& file, Node referrer = {});
    /// Null if there is no such file.
    [[nodiscard]] std::shared_ptr<const Template> object_template(const std::filesystem::path& file, Node referrer);

    /// The project, or null. It is looked for only once something has a class, since that means listing folders.
    [[nodiscard]] const std::shared_ptr<const Project>& project();
    /// Makes `project` the project: for reading a project, whose classes refer to each other.
    void use_project(std::shared_ptr<const Project> project);

    /// Counts bytes about to be copied to `heir`, and ends the load if they pass the limit.
    void spend(std::int64_t bytes, Node heir);

    [[nodiscard]] const LoadOptions& options() const { return library_.options; }
    [[nodiscard]] const FileSource& files() const { return *library_.options.files; }
    [[nodiscard]] Trail& trail() { return *trail_; }

private:
    template <class Value, class Read>
    std::shared_ptr<const Value> share(std::map<std::filesystem::path, Shared<Value>>& cache,
                                       const std::filesystem::path& file, Node referrer, Read read);
    std::unique_ptr<Document> parse(const std::filesystem::path& file, Result<Bytes> bytes, Node referrer);

    Library& library_;
    std::filesystem::path root_;
    Trail root_trail_;
    Trail* trail_ = &root_trail_;  // That of the file being read.
    std::vector<std::filesystem::path> being_read_;
    std::optional<Shared<Project>> project_;
    std::int64_t bytes_to_spend_;
};

}  // namespace tw::tiled
