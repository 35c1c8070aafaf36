#include "map_queue.hpp"

#include <future>
#include <thread>

namespace tw::checking {

MapReader::MapReader(std::shared_ptr<const FileSource> files)
    : options_{.files = std::move(files), .threads = 1, .on_reference = [this](const Reference& reference) {
                   references_.push_back(reference);
               }} {}

MapLoader& MapReader::next() {
    constexpr int files_a_loader = 64;
    if (files_read_++ % files_a_loader == 0) loader_ = MapLoader(options_);
    references_.clear();
    return loader_;
}

void MapQueue::push(MapRecord& map) {
    const std::scoped_lock lock(mutex_);
    waiting_.push(&map);
    ++pushed_;
    changed_.notify_one();
}

MapRecord* MapQueue::take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return abandoned_ || !waiting_.empty() || done_ == pushed_; });
    if (abandoned_ || waiting_.empty()) return nullptr;
    MapRecord* const map = waiting_.front();
    waiting_.pop();
    return map;
}

void MapQueue::run(const Game& game, int threads, const Job& job, const std::function<void(double)>& progress) {
    const auto work = [&] {
        try {
            MapReader reader(game.disk());
            while (MapRecord* const map = take()) {
                job(*map, reader);
                const std::scoped_lock lock(mutex_);
                if (++done_ == pushed_) changed_.notify_all();
                progress(static_cast<double>(done_) / static_cast<double>(pushed_));
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            abandoned_ = true;
            changed_.notify_all();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    const int wanted = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
    for (int i = 1; i < wanted; ++i) others.push_back(std::async(work));
    work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace tw::checking
