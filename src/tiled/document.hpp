#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <pugixml.hpp>

#include <tilewalk/tiled/load.hpp>

#include "json_tree.hpp"
#include "node.hpp"

namespace tw::tiled {

/// Ends a load. The readers throw it, and the public functions return its error.
struct LoadFailure {
    Error error;
};

enum class FileKind { map, tileset, object_template, world, other };

/// Adds a warning unless it is there already or `limits::warnings` are.
void add_warning(std::vector<Error>& warnings, Error warning);

/// One parsed file, XML or JSON.
class Document {
public:
    /// Throws a `LoadFailure` if the text is neither.
    Document(std::filesystem::path file, Bytes bytes, const LoadOptions& options, std::vector<Error>& warnings);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] Node root();
    [[nodiscard]] FileKind kind();
    /// The root, after a check that the file holds what it should.
    [[nodiscard]] Node root_of(FileKind expected);

    /// The file that a reference in this one names.
    [[nodiscard]] std::filesystem::path resolve(std::string_view reference) const;
    /// The same, told to whoever listens.
    [[nodiscard]] std::filesystem::path refer(std::string_view reference, Reference::Role role) const;
    /// Keeps `text` alive as long as the document.
    [[nodiscard]] std::string_view keep(std::string text);

    [[nodiscard]] Error error_at(std::size_t offset, std::string cause);
    void warn_at(std::size_t offset, std::string cause);

private:
    void parse_as_xml();
    [[nodiscard]] int line_at(std::size_t offset);

    std::filesystem::path file_;
    std::filesystem::path folder_;
    Bytes bytes_;
    const LoadOptions& options_;
    std::vector<Error>& warnings_;
    pugi::xml_document xml_;
    std::vector<JsonValue> json_;

    std::mutex mutex_;  // Guards the rest, which threads that decode layers may reach.
    std::deque<std::string> kept_;
    std::optional<Bytes> original_;  // Parsing overwrites `bytes_`, so lines are counted in a second copy.
    std::size_t bytes_per_letter_ = 1;
    std::size_t counted_to_ = 0;
    int line_counted_ = 1;
};

}  // namespace tw::tiled
