// Once Python is exiting, it ends a daemon thread wherever that next asks for the GIL, as inside a callback or a
// conversion. glibc does so by unwinding the thread, and our destructors would free Python's objects without the GIL.
// The linker sends the unwinding of each of this module's frames through here, where such a thread stays until the
// process ends.

#include <chrono>
#include <cstdint>
#include <thread>

#include <unwind.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's --wrap chooses the names.
extern "C" {

_Unwind_Reason_Code __real___gxx_personality_v0(int, _Unwind_Action, std::uint64_t, _Unwind_Exception*,
                                                _Unwind_Context*);

_Unwind_Reason_Code __wrap___gxx_personality_v0(int version, _Unwind_Action actions, std::uint64_t exception_class,
                                                _Unwind_Exception* exception, _Unwind_Context* context) {
    if ((actions & _UA_FORCE_UNWIND) == 0)
        return __real___gxx_personality_v0(version, actions, exception_class, exception, context);
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
