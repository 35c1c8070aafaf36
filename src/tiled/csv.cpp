#include "csv.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>

#include <tilewalk/map/numbers.hpp>

#include "fields.hpp"

namespace tw::tiled {
namespace {

/// The fast path looks at this many letters at once, with one bit of a mask for each.
constexpr std::size_t window = 64;
constexpr std::string_view window_of_zeros = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,";

constexpr std::uint64_t each_byte(std::uint8_t value) { return 0x0101'0101'0101'0101U * value; }

std::uint64_t load_word(const void* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// The top bit of each byte that is at least `least`. Every byte must be ASCII.
constexpr std::uint64_t at_least(std::uint64_t word, std::uint8_t least) {
    return (word + each_byte(0x80 - least)) & each_byte(0x80);
}

/// A bit for each digit of the window, if it is as Tiled writes it: numbers, each with its comma straight after it, and
/// blanks between them. Otherwise 0.
std::uint64_t find_digits(const char* letters) {
    std::uint64_t found = 0;
    std::uint64_t odd = 0;
    std::uint64_t carried = 0;
    for (std::size_t i = 0; i < window; i += 8) {
        const std::uint64_t word = load_word(letters + i);
        const std::uint64_t digits = at_least(word, '0') & ~at_least(word, '9' + 1);
        const std::uint64_t commas = ~at_least(word ^ each_byte(','), 1);
        const std::uint64_t ends = (digits << 8 | carried) & ~digits;
        odd |= word | (commas ^ ends) | (at_least(word, ' ' + 1) ^ (digits | commas));
        carried = digits >> 56;
        found |= (digits * 0x0002'0408'1020'4081U >> 56) << i;  // Gathers the eight top bits.
    }
    return (odd & each_byte(0x80)) == 0 ? found : 0;
}

/// Reads the digits at `letters`, which a comma follows. False if they are too large for a gid.
bool read_digits(const char* letters, TileRef& tile) {
    const std::uint64_t word = load_word(letters);
    const std::uint64_t others = ~word & each_byte(0x10);  // Digits have this bit, and a comma does not.
    std::uint32_t stored = 0;
    if (others == 0) {
        if (std::from_chars(letters, letters + window, stored).ec != std::errc()) return false;
    } else {
        // Moves the digits to the top of the word, then joins them in twos, fours and eights.
        std::uint64_t sum = (word << (68 - std::countr_zero(others))) & each_byte(0x0F);
        sum = (sum * (10 * 0x100 + 1) >> 8) & 0x00FF'00FF'00FF'00FFU;
        sum = (sum * (100 * 0x1'0000 + 1) >> 16) & 0x0000'FFFF'0000'FFFFU;
        stored = static_cast<std::uint32_t>(sum * (10'000 * 0x1'0000'0000U + 1) >> 32);
    }
    tile = TileRef::from_stored(stored);
    return true;
}

struct Progress {
    std::size_t letters = 0;
    std::size_t cells = 0;
};

/// Reads up to the window's last comma, or nothing if it holds anything unusual. Twice a window must be readable.
Progress read_window(const char* letters, std::span<TileRef> cells) {
    if (std::memcmp(letters, window_of_zeros.data(), window) == 0) return {window, window / 2};
    const std::uint64_t digits = find_digits(letters);
    const std::uint64_t commas = digits << 1 & ~digits;
    if (commas == 0 || (cells.size() < window / 2 && std::ssize(cells) < std::popcount(commas))) return {};

    const int unread = std::countl_zero(commas);
    std::uint64_t starts = digits & ~(digits << 1) & (~std::uint64_t{0} >> unread);
    TileRef* cell = cells.data();
    for (; starts != 0; starts &= starts - 1) {
        if (!read_digits(letters + std::countr_zero(starts), *cell++)) return {};
    }
    return {window - unread, static_cast<std::size_t>(cell - cells.data())};
}

/// Near its end the text is read from a copy, with the last comma added. Much of a small chunk is near its end.
Progress read_many(std::string_view text, std::span<TileRef> cells) {
    if constexpr (std::endian::native != std::endian::little) return {};
    std::array<char, 2 * window> padded;
    const char* letters = text.data();
    if (text.size() < padded.size()) {
        padded.fill(' ');
        *std::ranges::copy(text, padded.begin()).out = ',';
        letters = padded.data();
    }
    return read_window(letters, cells);
}

}  // namespace

CsvOutcome parse_csv(std::string_view text, std::span<TileRef> cells, bool allow_negative) {
    std::size_t count = 0;
    for (text = trimmed(text); !text.empty();) {
        if (const Progress read = read_many(text, cells.subspan(std::min(count, cells.size()))); read.letters > 0) {
            text.remove_prefix(std::min(read.letters, text.size()));
            count += read.cells;
            continue;
        }
        while (text.size() > 1 && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
        const std::string_view value = trimmed(take_until(text, ","));
        const std::optional<TileRef> tile = value.empty() ? TileRef() : parse_gid(value);
        if (!tile || (!allow_negative && value.starts_with('-'))) return {count, value};
        if (count < cells.size()) cells[count] = *tile;
        ++count;
    }
    return {count};
}

}  // namespace tw::tiled
