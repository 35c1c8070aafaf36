#include <tilewalk/player/player.hpp>
#include <tilewalk/player/window.hpp>

#include "view.hpp"

namespace tw::python {
namespace {

/// The members are in the order in which each needs those before it.
struct HostedPlayer {
    std::shared_ptr<Host> host;
    std::shared_ptr<Player> player;
    std::shared_ptr<HostedView> view;
};

HostedPlayer make_player(Host& host, ActorId hero, Size size, std::optional<double> zoom,
                         const std::optional<std::filesystem::path>& save_file, bool reload,
                         const py::function& on_event) {
    PlayerOptions options{.size = view_size(size), .zoom = zoom, .save_file = save_file.value_or(""), .reload = reload};
    options.on_event = [&host, callback = callback_of(on_event)](Player&, const Event& event) {
        if (host.failed()) return;
        host.guard(Host::Access::edit, [&] { (*callback)()(to_python(event)); });
    };
    const auto player = host.run([&](World& world) { return std::make_shared<Player>(world, hero, options); });
    return {host.shared_from_this(), player,
            std::make_shared<HostedView>(host, std::shared_ptr<View>(player, &player->view()))};
}

Result<> run_window(Host& host, Player& player, const std::string& title, std::optional<std::uint32_t> ticks) {
    Result<Window> window = Window::open(title, player.view().camera().viewport().size);
    if (!window) return fail(window.error());
    // A layer is the one thing that is called in every frame, even while the player waits for an answer.
    const LayerId watch = player.view().add_layer(View::on_top, [&](const Drawing&) {
        host.guard(Host::Access::read, check_signals);
        if (host.failed()) player.quit();
    });
    Result<> outcome = window->run(player, ticks ? std::optional(player.world().tick() + *ticks) : std::nullopt);
    player.view().remove_layer(watch);
    return outcome;
}

Result<> run_player(HostedPlayer& hosted, const std::string& title, std::optional<std::uint32_t> ticks) {
    return hosted.host->run([&](World&) {
        const std::unique_ptr<HostedView, void (*)(HostedView*)> afterwards(
            hosted.view.get(), [](HostedView* view) { view->forget_back_end(); });
        const py::gil_scoped_release unlocked;
        return run_window(*hosted.host, *hosted.player, title, ticks);
    });
}

}  // namespace

void bind_player(py::module_& module) {
    bind_class<HostedPlayer>(module, "Player")
        .def(py::init(&make_player))
        .def("view", [](const HostedPlayer& hosted) { return hosted.view; })
        .def("run", run_player)
        .def("say",
             [](HostedPlayer& hosted, const std::string& message) {
                 hosted.view->change([&](View&) { hosted.player->say(message); });
             })
        .def("quit", [](HostedPlayer& hosted) { hosted.view->change([&](View&) { hosted.player->quit(); }); });
}

}  // namespace tw::python
