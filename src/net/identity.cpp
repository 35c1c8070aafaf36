#include "identity.hpp"

#include <sodium.h>

#include <tilewalk/base/text.hpp>

namespace tw::net {
namespace {

unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
const unsigned char* bytes_of(const std::string& text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::string random_bytes() {
    std::string bytes(16, 0);
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

/// BLAKE2b, of parts that cannot run into each other.
template <class... Parts>
std::string digest(const Parts&... parts) {
    const std::string text = wire::encoded(std::string(parts)...);
    std::string hash(crypto_sign_SEEDBYTES, 0);
    crypto_generichash(bytes_of(hash), hash.size(), bytes_of(text), text.size(), nullptr, 0);
    return hash;
}

}  // namespace

Result<> prepare_cryptography() { return sodium_init() >= 0 ? Result<>{} : fail("there is no source of randomness"); }

Result<std::string> random_secret() {
    return prepare_cryptography().transform([] {
        const std::string bytes = random_bytes();
        std::string digits(2 * bytes.size(), 0);
        sodium_bin2hex(digits.data(), digits.size() + 1, bytes_of(bytes), bytes.size());
        return digits;
    });
}

Challenge new_challenge() { return {random_bytes()}; }

Hello answer(const Challenge& challenge, const ClientOptions& options) {
    Hello hello{options.name, digest("token", options.token, challenge.nonce)};
    if (options.name.empty()) return hello;
    const std::string seed = digest("key", options.key, options.name);
    const std::string signed_text = digest("join", challenge.nonce);
    std::string secret_key(crypto_sign_SECRETKEYBYTES, 0);
    hello.public_key.resize(crypto_sign_PUBLICKEYBYTES);
    hello.signature.resize(crypto_sign_BYTES);
    crypto_sign_seed_keypair(bytes_of(hello.public_key), bytes_of(secret_key), bytes_of(seed));
    crypto_sign_detached(bytes_of(hello.signature), nullptr, bytes_of(signed_text), signed_text.size(),
                         bytes_of(secret_key));
    return hello;
}

bool proves_token(const Hello& hello, const Challenge& challenge, std::string_view token) {
    const std::string proof = digest("token", token, challenge.nonce);
    return hello.token_proof.size() == proof.size() &&
           sodium_memcmp(hello.token_proof.data(), proof.data(), proof.size()) == 0;
}

bool proves_key(const Hello& hello, const Challenge& challenge) {
    const std::string signed_text = digest("join", challenge.nonce);
    return hello.public_key.size() == crypto_sign_PUBLICKEYBYTES && hello.signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(bytes_of(hello.signature), bytes_of(signed_text), signed_text.size(),
                                       bytes_of(hello.public_key)) == 0;
}

bool is_sound_name(std::string_view name) { return name.size() <= longest_name && printable(name) == name; }

}  // namespace tw::net
