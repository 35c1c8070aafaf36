#include "base64.hpp"

#include <array>
#include <cstdint>

namespace tw::tiled {
namespace {

constexpr std::int8_t not_base64 = -1;
constexpr std::int8_t skipped_letter = -2;

constexpr std::array<std::int8_t, 256> base64_values = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(not_base64);
    std::int8_t next = 0;
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")) {
        values[static_cast<unsigned char>(letter)] = next++;
    }
    for (const char letter : std::string_view(" \n\r\t=")) values[static_cast<unsigned char>(letter)] = skipped_letter;
    return values;
}();

}  // namespace

bool decode_base64(std::string_view text, std::string& bytes) {
    bytes.resize(text.size() / 4 * 3 + 3);
    char* out = bytes.data();
    const auto value_at = [&](std::size_t index) -> int {
        return base64_values[static_cast<unsigned char>(text[index])];
    };
    int pending = 0;
    int pending_bits = 0;
    for (std::size_t next = 0; next < text.size(); ++next) {
        for (; pending_bits == 0 && next + 4 < text.size(); next += 4, out += 3) {  // Whole groups, the usual case.
            const int group =
                value_at(next) << 18 | value_at(next + 1) << 12 | value_at(next + 2) << 6 | value_at(next + 3);
            if (group < 0) break;
            out[0] = static_cast<char>(group >> 16);
            out[1] = static_cast<char>(group >> 8);
            out[2] = static_cast<char>(group);
        }
        const int value = value_at(next);
        if (value == not_base64) return false;
        if (value == skipped_letter) continue;
        pending = (pending << 6 | value) & 0xFFF;
        pending_bits += 6;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            *out++ = static_cast<char>(pending >> pending_bits);
        }
    }
    bytes.resize(out - bytes.data());
    return true;
}

}  // namespace tw::tiled
