#pragma once

#include <expected>
#include <filesystem>
#include <string>

namespace tw {

/// Why something failed, and where.
struct Error {
    std::string cause;  ///< A phrase with no full stop. It may quote a file's text as it is, so print `message`.
    std::filesystem::path file;  ///< Empty if no file is at fault.
    int line = 0;                ///< From 1; 0 if no line is at fault.

    /// "FILE:LINE: CAUSE" on one line, safe to print on a terminal.
    [[nodiscard]] std::string message() const;
};

/// A value, or the error that prevented it. Test it before use: `if (!result) report(result.error())`.
template <class Value = void>
using Result = std::expected<Value, Error>;

/// The `Result` of an order or an edit, which a program may ignore without a warning.
/// A function that is given to `and_then` must declare it a `Result`.
template <class Value = void>
struct Receipt : Result<Value> {
    using std::expected<Value, Error>::expected;
    /// It holds the same value or error.
    Receipt(Result<Value> result) : Result<Value>(std::move(result)) {}
};

/// @{ A failure that converts to any `Result`.
[[nodiscard]] inline std::unexpected<Error> fail(Error error) { return std::unexpected<Error>(std::move(error)); }
[[nodiscard]] inline std::unexpected<Error> fail(std::string cause, std::filesystem::path file = {}, int line = 0) {
    return fail(Error{std::move(cause), std::move(file), line});
}
/// @}

}  // namespace tw
