#include <new>

#include <tilewalk/tiled/load.hpp>

#include "read_map.hpp"
#include "read_world.hpp"
#include "session.hpp"

namespace tw {
namespace {

using tiled::FileKind;
using tiled::Session;

/// Runs `read` in a session of its own, and turns what it throws into an error.
template <class Read>
auto in_session(tiled::Library& library, const std::filesystem::path& file, Read read)
    -> Result<std::invoke_result_t<Read, Session&>> {
    if (!library.options.files) return fail("the file source is null", file);
    try {
        Session session(library, file);
        if (!library.options.project.empty()) static_cast<void>(session.project());  // It must load, used or not.
        return read(session);
    } catch (tiled::LoadFailure& failure) {
        return fail(std::move(failure.error));
    } catch (const std::bad_alloc&) {
        return fail("out of memory", file);
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(error.what(), file);
    }
}

}  // namespace

struct MapLoader::State : tiled::Library {};

MapLoader::MapLoader(LoadOptions options) : state_(std::make_unique<State>()) { state_->options = std::move(options); }
MapLoader::MapLoader(MapLoader&&) noexcept = default;
MapLoader& MapLoader::operator=(MapLoader&&) noexcept = default;
MapLoader::~MapLoader() = default;

Result<Map> MapLoader::load_map(const std::filesystem::path& file) {
    return in_session(*state_, file,
                      [&](Session& session) { return read_map(session, session.open(file)->root_of(FileKind::map)); });
}

Result<std::shared_ptr<const Tileset>> MapLoader::load_tileset(const std::filesystem::path& file) {
    return in_session(*state_, file, [&](Session& session) { return session.tileset(file.lexically_normal()); });
}

Result<WorldFile> MapLoader::load_world(const std::filesystem::path& file) {
    return in_session(*state_, file, [&](Session& session) {
        return read_world(session, session.open(file)->root_of(FileKind::world));
    });
}

Result<TiledFile> MapLoader::load_any(const std::filesystem::path& file) {
    return in_session(*state_, file, [&](Session& session) -> TiledFile {
        const auto document = session.open(file);
        switch (document->kind()) {
            case FileKind::world: return read_world(session, document->root());
            case FileKind::tileset: return session.tileset(file.lexically_normal());
            default: return read_map(session, document->root_of(FileKind::map));
        }
    });
}

Result<std::shared_ptr<const Project>> MapLoader::project_of(const std::filesystem::path& map_file) {
    return in_session(*state_, map_file, [](Session& session) { return session.project(); });
}

Result<Map> load_map(const std::filesystem::path& file, LoadOptions options) {
    return MapLoader(std::move(options)).load_map(file);
}

}  // namespace tw
