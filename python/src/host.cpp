#include "host.hpp"

namespace tw::python {

Host::Scope::Scope(Host& host, Access needs, Access leaves) : host_(host), outer_allowed_(host.allowed_) {
    if (host.allowed_ != Access::run && host.user_ != std::this_thread::get_id())
        throw std::runtime_error("the world is in use by another thread");
    if (needs > host.allowed_) {
        throw std::runtime_error(host.allowed_ == Access::read
                                     ? "a world and its views cannot be changed while they are being drawn"
                                     : "a callback cannot advance, restore, draw or play the world that is calling it");
    }
    host.user_ = std::this_thread::get_id();
    host.allowed_ = leaves;
    outer_held_ = std::exchange(host.held_, nullptr);
}

Host::Scope::~Scope() {
    host_.held_ = outer_held_;
    host_.allowed_ = outer_allowed_;
}

World& Host::world() {
    if (in_the_making_ != nullptr) return *in_the_making_;
    if (!world_) throw std::runtime_error("this world did not load");
    return *world_;
}

void Host::raise_held() {
    if (held_) std::rethrow_exception(held_);
}

void Host::open(const std::function<Result<World>()>& make) {
    const Scope scope(*this, Access::run, Access::edit);
    if (world_) throw std::runtime_error("this world is already loaded");
    Result<World> made = make();
    raise_held();
    world_ = or_raise(std::move(made));
    world_->add_observer(weak_from_this());
}

ObjectFactory::Maker Host::maker_for(const py::function& function) {
    return [this, callback = callback_of(function)](World& world, const Blueprint& blueprint) {
        World* const outer = std::exchange(in_the_making_, world_ && &world == &*world_ ? nullptr : &world);
        call(Access::edit, callback, blueprint);
        in_the_making_ = outer;
    };
}

void Host::guard(Access allowed, const std::function<void()>& code) {
    const py::gil_scoped_acquire locked;
    const Access outer = std::exchange(allowed_, allowed);
    try {
        code();
    } catch (...) {
        if (!held_) held_ = std::current_exception();
    }
    allowed_ = outer;
}

std::shared_ptr<OwnedMap> Host::copy_of(MapId map) {
    const Level& level = level_of(world(), map);
    if (in_the_making_ != nullptr) return std::make_shared<OwnedMap>(level.map(), false);
    MapCopy& copy = copies_[map];
    if (!copy.map || copy.tile_edits != level.tile_edit_count())
        copy = {level.tile_edit_count(), std::make_shared<OwnedMap>(level.map(), false)};
    return copy.map;
}

void Host::on_restored(const World& /*world*/) { copies_.clear(); }

const Level& level_of(const World& world, MapId map) {
    if (!world.levels().contains(map)) raise({"this level is no longer in its world"});
    return world.level(map);
}

Place place_in(World& world, MapId map, Cell cell) {
    const Place place{map, cell};
    or_raise(world.navigator().check(place));
    return place;
}

py::tuple to_python(const Event& event) {
    return py::make_tuple(to_string(event.type), event.actor, event.thing, event.message);
}

}  // namespace tw::python
