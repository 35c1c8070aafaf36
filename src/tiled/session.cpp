#include "session.hpp"

#include <algorithm>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

#include "find_project.hpp"
#include "read_objects.hpp"
#include "read_tileset.hpp"

namespace tw::tiled {

namespace fs = std::filesystem;

void Trail::append(const Trail& other) {
    sources.insert(other.sources.begin(), other.sources.end());
    for (const Error& warning : other.warnings) add_warning(warnings, warning);
    if (other.project) project = other.project;
}

Session::Session(Library& library, fs::path root)
    : library_(library), root_(std::move(root)), bytes_to_spend_(limits::inherited_bytes) {}

std::unique_ptr<Document> Session::open(const fs::path& file, Node referrer) {
    return parse(file, files().read(file), referrer);
}

std::unique_ptr<Document> Session::open_if_present(const fs::path& file, Node referrer) {
    Result<Bytes> bytes = files().read(file);
    if (bytes || bytes.error().cause != "no such file") return parse(file, std::move(bytes), referrer);
    trail_->sources.insert(file);
    return nullptr;
}

std::unique_ptr<Document> Session::parse(const fs::path& file, Result<Bytes> bytes, Node referrer) {
    if (!bytes && !referrer) throw LoadFailure{bytes.error()};
    if (!bytes) referrer.fail(std::format("cannot read {}: {}", to_utf8(file), bytes.error().cause));
    const auto size = static_cast<std::int64_t>(bytes->size());
    if (size > limits::file_bytes) {
        throw LoadFailure{{std::format("the file is past the limit of {} bytes", limits::file_bytes), file}};
    }
    trail_->sources.insert(file);
    bytes_to_spend_ += size * limits::inherited_bytes_per_file_byte;
    return std::make_unique<Document>(file, std::move(*bytes), options(), trail_->warnings);
}

template <class Value, class Read>
std::shared_ptr<const Value> Session::share(std::map<fs::path, Shared<Value>>& cache, const fs::path& file,
                                            Node referrer, Read read) {
    auto found = cache.find(file);
    if (found == cache.end() || (found->second.trail.project && *found->second.trail.project != project().get())) {
        if (std::ranges::contains(being_read_, file)) {
            referrer.fail(std::format("a cycle of references leads back to {}", to_utf8(file)));
        }
        if (being_read_.size() >= limits::nesting) {
            referrer.fail(std::format("references from file to file pass the limit of {}", limits::nesting));
        }
        Shared<Value> fresh;
        Trail* const outer = std::exchange(trail_, &fresh.trail);  // A failure ends the session, so nothing is undone.
        being_read_.push_back(file);
        fresh.value = read();
        being_read_.pop_back();
        trail_ = outer;
        found = cache.insert_or_assign(file, std::move(fresh)).first;
    }
    trail_->append(found->second.trail);
    return found->second.value;
}

std::shared_ptr<const Tileset> Session::tileset(const fs::path& file, Node referrer) {
    return share(library_.tilesets, file, referrer, [&] {
        Tileset tileset = read_tileset(*this, open(file, referrer)->root_of(FileKind::tileset));
        tileset.file = file;
        return std::make_shared<const Tileset>(std::move(tileset));
    });
}

std::shared_ptr<const Template> Session::object_template(const fs::path& file, Node referrer) {
    return share(library_.templates, file, referrer, [&]() -> std::shared_ptr<const Template> {
        const auto document = open_if_present(file, referrer);
        if (!document) return nullptr;
        return std::make_shared<const Template>(read_template(*this, document->root_of(FileKind::object_template)));
    });
}

const std::shared_ptr<const Project>& Session::project() {
    if (!project_) project_ = find_project(library_, root_);
    if (!trail_->project) {
        trail_->append(project_->trail);
        trail_->project = project_->value.get();
    }
    return project_->value;
}

void Session::use_project(std::shared_ptr<const Project> project) { project_ = Shared<Project>{std::move(project)}; }

void Session::spend(std::int64_t bytes, Node heir) {
    bytes_to_spend_ -= bytes;
    if (bytes_to_spend_ < 0) {
        heir.fail(std::format("what is inherited from templates, tiles and classes is past the limit of {} MiB",
                              limits::inherited_bytes >> 20));
    }
}

}  // namespace tw::tiled
