#include "output.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>

namespace tw::app {

void print_json(const nlohmann::ordered_json& value) {
    fmt::print("{}\n", value.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace));
}

void print_line(std::string_view text) { fmt::print("{}\n", printable(text)); }

void print_message(std::string_view text) { fmt::print(stderr, "tilewalk: {}\n", printable(text)); }

}  // namespace tw::app
