#pragma once

#include <tilewalk/raster/rasterizer.hpp>
#include <tilewalk/view/view.hpp>

#include "host.hpp"

namespace tw::python {

/// A view, of its own or a player's, with the world that it shows and a back end in memory.
class HostedView {
public:
    HostedView(Host& host, std::shared_ptr<View> view) : host_(host.shared_from_this()), view_(std::move(view)) {}

    /// Calls `work(view, world)` as `Host::with` does.
    template <class Work>
    auto with(Host::Access needs, Work work) {
        return host_->with(needs, Host::Access::read, [&](World& world) { return work(*view_, world); });
    }
    void change(const std::function<void(View&)>& work);
    [[nodiscard]] Host& host() const { return *host_; }

    [[nodiscard]] py::array render();
    /// Call it when another back end has drawn the view's frames.
    void forget_back_end();

private:
    std::shared_ptr<Host> host_;
    std::shared_ptr<View> view_;
    Rasterizer rasterizer_;
    std::shared_ptr<Image> frame_;
};

/// Raises unless a view can have that size.
Size view_size(Size size);

}  // namespace tw::python
