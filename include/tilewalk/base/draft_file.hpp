#pragma once

#include <filesystem>
#include <fstream>
#include <span>

#include <tilewalk/base/result.hpp>

namespace tw {

/// A file that is written under another name beside its target, and takes the target's place only once it is whole.
class DraftFile {
public:
    DraftFile() = default;
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    /// Removes a draft that was not committed.
    ~DraftFile();

    /// Begins a draft; call it once. Fails if the folder cannot be written, or the target is not a regular file. A link
    /// is followed, and a file that is replaced keeps its permissions.
    [[nodiscard]] Result<> open(const std::filesystem::path& target);
    /// Appends to the draft. A failure shows in `status` and `commit`.
    void write(std::span<const unsigned char> bytes);
    /// Whether every write so far succeeded.
    [[nodiscard]] Result<> status() const;
    /// Puts the draft in the target's place, all at once. On failure the target is as it was.
    [[nodiscard]] Result<> commit();
    /// The same, but waits for the disk, so that a power cut leaves either the old file or the new one. It also removes
    /// the drafts that killed programs left in the folder more than a day ago.
    [[nodiscard]] Result<> commit_to_disk();

    /// The target, as `open` was given it.
    [[nodiscard]] const std::filesystem::path& name() const { return name_; }

private:
    std::filesystem::path name_;    // As the caller gave it.
    std::filesystem::path target_;  // With links followed.
    std::filesystem::path draft_;
    std::ofstream stream_;
};

}  // namespace tw
