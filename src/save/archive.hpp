#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "scope.hpp"

/// The bytes of saves, replays and messages. Each type has one function, `fields(archive, value)`, that lists what it
/// consists of, and serves for writing and for reading. docs/saves.md describes the encoding.
namespace tw::wire {

class Writer {
public:
    static constexpr bool reading = false;

    /// Without levels it can write only what does not refer to a game's maps and files.
    explicit Writer(const LevelSet* levels = nullptr) : scope(levels) {}

    template <class... Values>
    void operator()(const Values&... values) {
        // A list of fields takes its value by reference for the sake of reading. Writing changes nothing.
        (fields(*this, const_cast<Values&>(values)), ...);
    }
    void number(std::uint64_t value);
    void text(std::string_view value);
    void refuse() { ok_ = false; }

    /// False if something was written that could not be read back.
    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    /// The scope stays, so a reader must be given the pieces in order.
    [[nodiscard]] std::string take_bytes() { return std::exchange(bytes_, {}); }

    WritingScope scope;
    int depth = 0;

private:
    std::string bytes_;
    bool ok_ = true;
};

/// Reads bytes that may be anything. After the first fault it is not `ok`, and gives only zeros and empty lists.
class Reader {
public:
    static constexpr bool reading = true;

    /// The bytes must outlive it. With levels, it reads the maps and tilesets that the bytes name: give it none for
    /// bytes from someone who may not name files.
    explicit Reader(std::string_view bytes, LevelSet* levels = nullptr) : scope(levels), rest_(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (fields(*this, values), ...);
    }
    template <class Value>
    [[nodiscard]] Value take() {
        Value value{};
        (*this)(value);
        return value;
    }
    void number(std::uint64_t& value);
    void text(std::string& value);
    void refuse() {
        ok_ = false;
        rest_ = {};
    }

    [[nodiscard]] bool ok() const { return ok_; }
    /// Whether all the bytes have been read, with no fault.
    [[nodiscard]] bool finished() const { return ok_ && rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    /// Goes on with the next piece of a writer's bytes.
    void continue_with(std::string_view bytes) { rest_ = ok_ ? bytes : std::string_view{}; }

    ReadingScope scope;
    int depth = 0;

private:
    std::string_view rest_;
    bool ok_ = true;
};

/// A 64-bit hash that is the same on every machine.
[[nodiscard]] std::uint64_t hash_of(std::string_view bytes);

}  // namespace tw::wire
