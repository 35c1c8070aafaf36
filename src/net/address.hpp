#pragma once

#include <string>
#include <string_view>

#include <enet/enet.h>

#include <tilewalk/base/result.hpp>

namespace tw::net {

/// `HOST`, `HOST:PORT` or `:PORT`.
[[nodiscard]] Result<ENetAddress> resolve(std::string_view address);
[[nodiscard]] std::string to_text(const ENetAddress& address);
[[nodiscard]] bool is_loopback(const ENetAddress& address);

}  // namespace tw::net
