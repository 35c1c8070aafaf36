#pragma once

#include <exception>
#include <map>
#include <thread>

#include <tilewalk/world/observer.hpp>
#include <tilewalk/world/world.hpp>

#include "maps.hpp"

namespace tw::python {

/// A Python function that C++ calls. The reference is weak, because the collector cannot see a cycle that runs through
/// C++: the package keeps the function alive. Copies need no GIL.
using Callback = std::shared_ptr<const py::weakref>;
[[nodiscard]] inline Callback callback_of(const py::function& function) {
    return std::make_shared<const py::weakref>(py::handle(function));
}

/// What a callback is given for the length of its call, though Python may keep the loan for longer.
template <class Value>
struct Loan {
    const Value* value = nullptr;

    [[nodiscard]] const Value& get() const {
        if (value == nullptr) throw std::runtime_error("this object lasts only as long as the call that was given it");
        return *value;
    }
};

/// Owns a world for Python. Every call goes through it, so that a callback, a finaliser or another thread can do only
/// what the call in progress allows, and so that no exception of Python's passes through the library.
class Host final : public Observer, public std::enable_shared_from_this<Host> {
public:
    /// What may be done while a call is in progress. Each allows those before it.
    enum class Access { read, edit, run };

    void open(const std::function<Result<World>()>& make);
    [[nodiscard]] ObjectFactory::Maker maker_for(const py::function& function);

    /// Calls `work(world)` if `needs` is allowed, and allows `leaves` meanwhile. Then raises the first exception that
    /// a callback raised, if any did.
    template <class Work>
    auto with(Access needs, Access leaves, Work work) {
        const Scope scope(*this, needs, leaves);
        auto result = work(world());
        raise_held();
        return result;
    }
    template <class Work>
    auto read(Work work) {
        return with(Access::read, Access::read, work);
    }
    template <class Work>
    auto edit(Work work) {
        return with(Access::edit, Access::edit, work);
    }
    template <class Work>
    auto run(Work work) {
        return with(Access::run, Access::edit, work);
    }

    /// Runs Python code from within the library, with the GIL. What it raises is held for the call in progress.
    void guard(Access allowed, const std::function<void()>& code);
    /// The same for a callback, which gets a loan of `value` and then `more`.
    template <class Value, class... More>
    void call(Access allowed, const Callback& callback, const Value& value, const More&... more) {
        const auto loan = std::make_shared<Loan<Value>>(Loan<Value>{&value});
        guard(allowed, [&] {
            const std::unique_ptr<Loan<Value>, void (*)(Loan<Value>*)> lent(loan.get(),
                                                                            [](auto* ended) { *ended = {}; });
            if (const py::object function = (*callback)(); !function.is_none()) function(loan, More(more)...);
        });
    }
    [[nodiscard]] bool failed() const { return held_ != nullptr; }

    /// A copy of one of the world's maps, which is made again only after a change. Call it within `read`.
    [[nodiscard]] std::shared_ptr<OwnedMap> copy_of(MapId map);
    void on_restored(const World& world) override;

private:
    class Scope {
    public:
        Scope(Host& host, Access needs, Access leaves);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Host& host_;
        Access outer_allowed_;
        std::exception_ptr outer_held_;
    };
    struct MapCopy {
        std::uint64_t tile_edits = 0;
        std::shared_ptr<OwnedMap> map;
    };

    [[nodiscard]] World& world();
    void raise_held();

    std::optional<World> world_;
    World* in_the_making_ =
        nullptr;  // While a world is loaded or restored, the factory works on one that is not ours yet.
    Access allowed_ = Access::run;
    std::thread::id user_;  // Counts only while a call is in progress.
    std::exception_ptr held_;
    std::map<MapId, MapCopy> copies_;
};

/// Each raises unless the world has such a map, or such a cell.
[[nodiscard]] const Level& level_of(const World& world, MapId map);
[[nodiscard]] Place place_in(World& world, MapId map, Cell cell);

[[nodiscard]] py::tuple to_python(const Event& event);

}  // namespace tw::python
