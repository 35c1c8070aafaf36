#include "player_key.hpp"

#include <cstdlib>
#include <fstream>

#include <tilewalk/base/text.hpp>
#include <tilewalk/net/client.hpp>

#include "output.hpp"
#include "word_lines.hpp"

namespace tw::app {
namespace {

std::filesystem::path own_key_file() {
    for (const auto& [variable, below] : {std::pair("XDG_CONFIG_HOME", ""), {"APPDATA", ""}, {"HOME", ".config"}}) {
        const char* folder = std::getenv(variable);
        if (folder != nullptr && *folder != 0) return std::filesystem::path(folder) / below / "tilewalk" / "player.key";
    }
    return {};
}

Result<> make_key_file(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    return net::random_secret().and_then([&](const std::string& secret) -> Result<> {
        std::error_code error;
        fs::create_directories(file.parent_path(), error);
        // Of two clients that start at once, both add a line, and both take the first.
        std::ofstream stream(file, std::ios::app);
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
        if (error || !(stream << secret << '\n').flush()) return fail("cannot write the player's key", file);
        print_message("your key is in " + to_utf8(file) + ": keep it, to keep your names");
        return {};
    });
}

}  // namespace

Result<std::string> player_key(std::filesystem::path file) {
    if (file.empty()) file = own_key_file();
    if (file.empty()) return fail("there is no home folder for the player's key: give --key-file");
    // Another client may have made the file and not yet written to it.
    std::error_code unreadable;
    const bool has_key = std::filesystem::exists(file, unreadable) && !std::filesystem::is_empty(file, unreadable);
    const Result<> there = has_key ? Result<>{} : make_key_file(file);
    const Result<std::vector<WordLine>> lines = there.and_then([&] { return read_word_lines(file); });
    if (!lines) return fail(lines.error());
    if (lines->empty()) return fail("this file holds no key", file);
    return lines->front().words.front();
}

}  // namespace tw::app
