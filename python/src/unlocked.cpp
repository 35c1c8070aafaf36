#include "unlocked.hpp"

#include <chrono>
#include <thread>

namespace tw::python {

void wait_for_exit() {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

void Unlocked::lock() {
    struct Parking {
        bool unwinding = true;
        ~Parking() {
            if (unwinding) wait_for_exit();
        }
    } parking;
    PyEval_RestoreThread(thread_);
    parking.unwinding = false;
}

void Unlocked::check_signals() {
    lock();
    const std::exception_ptr raised =
        PyErr_CheckSignals() == 0 ? nullptr : std::make_exception_ptr(py::error_already_set());
    thread_ = PyEval_SaveThread();
    if (raised) std::rethrow_exception(raised);
}

}  // namespace tw::python
