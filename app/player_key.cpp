#include "player_key.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <tilewalk/base/files.hpp>
#include <tilewalk/base/text.hpp>
#include <tilewalk/net/client.hpp>

#include "output.hpp"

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
    std::error_code unreadable;
    const Result<> there = std::filesystem::exists(file, unreadable) ? Result<>{} : make_key_file(file);
    return there.and_then([&] { return disk_files()->read(file); })
        .and_then([&](const Bytes& bytes) -> Result<std::string> {
            std::string_view text = bytes.text();
            if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
            std::string key;
            if (std::istringstream(std::string(text)) >> key) return key;
            return fail("this file holds no key", file);
        });
}

}  // namespace tw::app
