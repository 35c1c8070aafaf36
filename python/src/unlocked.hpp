#pragma once

#include "convert.hpp"

namespace tw::python {

/// Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding it, which through our code would
/// abort the process. Such a thread calls this instead.
[[noreturn]] void wait_for_exit();

/// Gives up the GIL for as long as it lives. Unlike pybind11's, it is safe in a daemon thread while Python exits.
class Unlocked {
public:
    Unlocked() : thread_(PyEval_SaveThread()) {}
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;
    ~Unlocked() { lock(); }

    /// Takes the GIL for a moment, and raises what a signal's handler raises, such as `KeyboardInterrupt`.
    void check_signals();

private:
    [[gnu::noinline]] void lock();

    PyThreadState* thread_;
};

}  // namespace tw::python
