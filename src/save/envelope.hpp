#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <tilewalk/save/save.hpp>

/// What saves and replays have in common: a first line that says what they are, a version, their origin and a checksum.
namespace tw::wire {

enum class FileKind { save, replay };

/// `file` is where the bytes will be kept; if it is empty, they name no origin.
[[nodiscard]] Result<std::string> seal(FileKind kind, std::string_view contents, const LevelSet& levels,
                                       const std::filesystem::path& file);

struct Unsealed {
    Origin origin;
    std::string contents;
};
/// Fails with the cause: another sort of file, a newer version, bytes that are missing, or bytes that have changed.
[[nodiscard]] Result<Unsealed> unseal(FileKind kind, std::string_view bytes, const std::filesystem::path& file = {});

/// What `use` makes of a file's bytes. An error that names no other file names this one.
template <class Use>
[[nodiscard]] auto with_bytes_of(const std::filesystem::path& file, Use use) {
    return disk_files()
        ->read(file)
        .and_then([&](const Bytes& bytes) { return use(bytes.text()); })
        .transform_error([&](const Error& error) { return error.file.empty() ? Error{error.cause, file} : error; });
}

/// Replaces a file all at once, or leaves it as it was.
[[nodiscard]] Result<> write_whole(const std::filesystem::path& file, std::string_view bytes);

/// For contents whose checksum is right, and which still make no sense.
[[nodiscard]] std::unexpected<Error> senseless(FileKind kind);

}  // namespace tw::wire
