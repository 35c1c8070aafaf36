#pragma once

#include <filesystem>
#include <string>

#include <tl/expected.hpp>

namespace tw {

/// Why something failed, and where.
struct Error {
    std::string cause;
    std::filesystem::path file;  ///< Empty if no file is at fault.
    int line = 0;                ///< From 1; 0 if no line is at fault.

    /// "FILE:LINE: CAUSE" on one line, safe to print on a terminal.
    [[nodiscard]] std::string message() const;
};

/// A value, or the error that prevented it. Test it before use: `if (!result) report(result.error())`.
template <class Value = void>
using Result = tl::expected<Value, Error>;

/// A failure that converts to any `Result`.
[[nodiscard]] inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>(std::move(error)); }
[[nodiscard]] inline tl::unexpected<Error> fail(std::string cause, std::filesystem::path file = {}, int line = 0) {
    return fail(Error{std::move(cause), std::move(file), line});
}

}  // namespace tw
