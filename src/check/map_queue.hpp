#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <queue>

#include <tilewalk/tiled/load.hpp>

#include "game.hpp"

namespace tw::checking {

/// One thread's loader. It shares tilesets between maps, but forgets them now and then, so that memory stays bounded.
class MapReader {
public:
    explicit MapReader(std::shared_ptr<const FileSource> files);
    MapReader(const MapReader&) = delete;
    MapReader& operator=(const MapReader&) = delete;

    /// The loader for the next file.
    [[nodiscard]] MapLoader& next();
    /// Those that it has met since.
    [[nodiscard]] const std::vector<Reference>& references() const { return references_; }

private:
    LoadOptions options_;
    MapLoader loader_;
    int files_read_ = 0;
    std::vector<Reference> references_;
};

/// Maps that wait for a job, which may add more of them.
class MapQueue {
public:
    using Job = std::function<void(MapRecord&, MapReader&)>;

    void push(MapRecord& map);
    /// Does the job for every map. `progress` gets the share of those pushed so far that is done.
    void run(const Game& game, int threads, const Job& job, const std::function<void(double)>& progress);

private:
    /// Waits for a map; null once there can be no more.
    MapRecord* take();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::queue<MapRecord*> waiting_;
    std::size_t pushed_ = 0;
    std::size_t done_ = 0;
    bool abandoned_ = false;
};

}  // namespace tw::checking
