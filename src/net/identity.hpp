#pragma once

#include <tilewalk/net/client.hpp>

#include "messages.hpp"

/// Proofs of knowing the token and a player's key, which give neither away and are good for one connection.
namespace tw::net {

/// Call it before anything else here.
[[nodiscard]] Result<> prepare_cryptography();
[[nodiscard]] Challenge new_challenge();
[[nodiscard]] Hello answer(const Challenge& challenge, const ClientOptions& options);

[[nodiscard]] bool proves_token(const Hello& hello, const Challenge& challenge, std::string_view token);
[[nodiscard]] bool proves_key(const Hello& hello, const Challenge& challenge);
[[nodiscard]] bool is_sound_name(std::string_view name);

}  // namespace tw::net
