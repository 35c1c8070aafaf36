#pragma once

#include <span>

#include <tilewalk/tiled/load.hpp>

#include "game.hpp"

namespace tw::checking {

/// Reports the references that are absolute, in the wrong case or to nothing, and pictures that cannot be decoded.
void check_references(std::span<const Reference> references, Game& game, std::vector<Fault>& faults);

/// Whether a path, as written, is absolute on any system.
[[nodiscard]] bool is_absolute(std::string_view written);
[[nodiscard]] Fault absolute_path(const Subject& subject, std::string_view written);
[[nodiscard]] Fault wrong_case(const Subject& subject, const std::filesystem::path& written,
                               const std::filesystem::path& on_disk);
[[nodiscard]] Fault unreadable(const Error& error);

/// The end of a mend: the name of a file beside a missing one that it may be a slip for, or nothing.
[[nodiscard]] std::string hint_for_missing(const std::filesystem::path& file, const DiskIndex& disk);
/// A file as a document in the same folder as `referrer` would name it.
[[nodiscard]] std::string as_named_by(const std::filesystem::path& referrer, const std::filesystem::path& file);

}  // namespace tw::checking
