#pragma once

#include <csignal>

namespace tw::app {

/// While one lives, Ctrl-C or a request to terminate only sets a flag, so that a job can stop and tidy up.
class DeferredInterruption {
public:
    /// What becomes of the signal when this is destroyed.
    enum class Then { take_its_course, exit_normally };

    explicit DeferredInterruption(Then then = Then::take_its_course)
        : then_(then), on_interrupt_(defer(SIGINT)), on_terminate_(defer(SIGTERM)) {}
    DeferredInterruption(const DeferredInterruption&) = delete;
    DeferredInterruption& operator=(const DeferredInterruption&) = delete;
    ~DeferredInterruption() {
        std::signal(SIGINT, on_interrupt_);
        std::signal(SIGTERM, on_terminate_);
        if (requested() && then_ == Then::take_its_course) std::raise(received);
    }

    [[nodiscard]] static bool requested() { return received != 0; }

private:
    using Handler = void (*)(int);

    static Handler defer(int signal) {
        const Handler before = std::signal(signal, [](int number) { received = number; });
        if (before == SIG_IGN) std::signal(signal, SIG_IGN);
        return before;
    }

    static inline volatile std::sig_atomic_t received = 0;
    Then then_;
    Handler on_interrupt_;
    Handler on_terminate_;
};

}  // namespace tw::app
