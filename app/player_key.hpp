#pragma once

#include <filesystem>
#include <string>

#include <tilewalk/base/result.hpp>

namespace tw::app {

/// The secret in a file, which is made if it is not there. With no file, one in the user's folder of settings.
[[nodiscard]] Result<std::string> player_key(std::filesystem::path file);

}  // namespace tw::app
