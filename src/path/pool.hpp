#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace tw::routing {

/// Scratch space that queries borrow, so that they are const, safe from many threads, and seldom allocate.
template <class Scratch>
class Pool {
public:
    /// Returns `use(scratch)`, with a scratch that no other thread has meanwhile.
    template <class Use>
    auto lend(Use use) const {
        std::unique_ptr<Scratch> scratch = take();
        auto result = use(*scratch);
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(scratch));
        return result;
    }

    [[nodiscard]] std::size_t memory_bytes() const {
        const std::scoped_lock lock(mutex_);
        std::size_t bytes = 0;
        for (const auto& scratch : idle_) bytes += sizeof(Scratch) + scratch->memory_bytes();
        return bytes;
    }

private:
    std::unique_ptr<Scratch> take() const {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) return std::make_unique<Scratch>();
        std::unique_ptr<Scratch> scratch = std::move(idle_.back());
        idle_.pop_back();
        return scratch;
    }

    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Scratch>> idle_;
};

}  // namespace tw::routing
