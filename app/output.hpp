#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include <tilewalk/base/result.hpp>

namespace tw::app {

/// How a command that ran came out; the value is the exit status. Bad input is an `Error`.
enum class Answer { yes = 0, no = 1 };
constexpr int bad_input_status = 2;

/// "1 tile", "2 tiles".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view thing);

/// Fails if a name is given and does not end in `.png`, so that a slip in the arguments cannot overwrite a map.
[[nodiscard]] Result<> check_png_name(std::string_view name);

/// Writes one JSON value and a newline to standard output.
void print_json(const nlohmann::ordered_json& value);
/// Writes one line to standard output. Control characters in it are made harmless.
void print_line(std::string_view text);
/// Writes one line to standard error. Control characters in it are made harmless.
void print_message(std::string_view text);

/// Fails if what is left of standard output cannot be written, as on a full disk.
[[nodiscard]] Result<> flush_output();
void print_warnings(std::span<const Error> warnings);

}  // namespace tw::app
