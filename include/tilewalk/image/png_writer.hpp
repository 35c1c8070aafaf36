#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include <tilewalk/base/color.hpp>
#include <tilewalk/base/geometry.hpp>
#include <tilewalk/base/result.hpp>

namespace tw {

/// Writes a PNG file from top to bottom, holding only a few rows in memory.
/// The file appears, or replaces an older one, only when `finish` succeeds.
class PngWriter {
public:
    /// Fails if the file cannot be written, or a side is less than 1.
    [[nodiscard]] static Result<PngWriter> create(const std::filesystem::path& file, Size size);
    PngWriter(PngWriter&&) noexcept;             ///< Leaves the other fit only to destroy or assign to.
    PngWriter& operator=(PngWriter&&) noexcept;  ///< The same.
    ~PngWriter();

    /// Adds any number of whole rows.
    [[nodiscard]] Result<> add_rows(std::span<const Color> pixels);
    /// Fails if rows are missing.
    [[nodiscard]] Result<> finish();

private:
    struct State;
    explicit PngWriter(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace tw
