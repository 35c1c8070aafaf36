#pragma once

#include <cstddef>
#include <cstdint>

/// Worlds that are shared over UDP. docs/servers.md describes how, and what is protected.
namespace tw::net {

/// The UDP port of an address that names none.
inline constexpr int default_port = 7373;
/// Both ends must have the same.
inline constexpr std::uint32_t protocol_version = 1;

/// The bytes of a player's name.
inline constexpr std::size_t longest_name = 32;
/// @{ The bytes of a game's own message, from a client and from the server.
inline constexpr std::size_t longest_client_message = 1000;
inline constexpr std::size_t longest_server_message = 64 << 10;
/// @}

}  // namespace tw::net
