#pragma once

#include <filesystem>

namespace tw {

/// Waits until the system has written a file or a folder's list to the disk. On failure, `errno` says why.
bool flush_to_disk(const std::filesystem::path& file);

}  // namespace tw
