// SDL2 brings some fifty shared libraries with it, and loading them takes longer than most commands do. So the command
// defines the functions of SDL that it uses, and each passes its call on to the real one, which is loaded only then.
// cmake/deferred_sdl.cmake writes the one source file that includes this.
#pragma once

#include <cstdlib>
#include <format>

#include <SDL.h>
#include <dlfcn.h>

#include "output.hpp"

namespace tw::app {

inline void* sdl_function(const char* name) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    void* const function = library == nullptr ? nullptr : dlsym(library, name);
    if (function == nullptr) {
        print_message(std::format("a window needs SDL2: {}", dlerror()));
        std::exit(bad_input_status);
    }
    return function;
}

template <const char* name, class Returned, class... Arguments>
Returned call_sdl(Arguments... arguments) {
    static const auto function = reinterpret_cast<Returned (*)(Arguments...)>(sdl_function(name));
    return function(arguments...);
}

}  // namespace tw::app

/// Defines a function as an instance of `call_sdl`, which only an indirect function can give a C name.
#define TILEWALK_DEFER(NAME)                                                               \
    static constexpr char name_of_##NAME[] = #NAME;                                        \
    extern "C" decltype(NAME)* find_##NAME() { return tw::app::call_sdl<name_of_##NAME>; } \
    [[gnu::ifunc("find_" #NAME), gnu::visibility("hidden")]] decltype(NAME) deferred_##NAME asm(#NAME);
