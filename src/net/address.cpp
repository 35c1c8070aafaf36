#include "address.hpp"

#include <charconv>
#include <format>

#include <tilewalk/net/limits.hpp>

namespace tw::net {

Result<ENetAddress> resolve(std::string_view address) {
    const std::size_t colon = address.find(':');
    ENetAddress resolved{.port = default_port};
    if (colon != std::string_view::npos) {
        const char* end = address.data() + address.size();
        const auto [stop, error] = std::from_chars(&address[colon] + 1, end, resolved.port);
        if (error != std::errc{} || stop != end)
            return fail(std::format("\"{}\" is not HOST or HOST:PORT, with IPv4 and a port up to 65535", address));
    }
    const std::string host(colon == 0 || address.empty() ? "127.0.0.1" : address.substr(0, colon));
    const bool found = enet_initialize() == 0 && enet_address_set_host(&resolved, host.c_str()) == 0;
    enet_deinitialize();
    if (!found) return fail(std::format("there is no host \"{}\"", host));
    return resolved;
}

std::string to_text(const ENetAddress& address) {
    const std::uint32_t ip = ENET_NET_TO_HOST_32(address.host);
    return std::format("{}.{}.{}.{}:{}", ip >> 24, ip >> 16 & 255, ip >> 8 & 255, ip & 255, address.port);
}

bool is_loopback(const ENetAddress& address) { return ENET_NET_TO_HOST_32(address.host) >> 24 == 127; }

}  // namespace tw::net
