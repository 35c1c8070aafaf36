#include "output.hpp"

#include <cerrno>
#include <cstdio>
#include <format>
#include <print>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>

namespace tw::app {

std::string counted(std::int64_t count, std::string_view thing) {
    return std::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

Result<> check_png_name(std::string_view name) {
    const std::filesystem::path file = path_from_utf8(name);
    if (name.empty() || extension_of(file) == ".png") return {};
    return fail("the picture's name must end in .png", file);
}

void print_json(const nlohmann::ordered_json& value) {
    std::println("{}", value.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace));
}

void print_line(std::string_view text) { std::println("{}", printable(text)); }

// `std::print` would throw, and a log that is full must not end a game or a server.
void print_message(std::string_view text) {
    std::fputs(std::format("tilewalk: {}\n", printable(text)).c_str(), stderr);
}

Result<> flush_output() {
    if (std::fflush(stdout) == 0) return {};
    return fail("cannot write the output: " + std::generic_category().message(errno));
}

void print_warnings(std::span<const Error> warnings) {
    for (const Error& warning : warnings) print_message("warning: " + warning.message());
}

}  // namespace tw::app
