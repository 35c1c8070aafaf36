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
    [[nodiscard]] static Result<PngWriter> create(const std::filesystem::path& file, Size size);
    PngWriter(PngWriter&&) noexcept;
    PngWriter& operator=(PngWriter&&) noexcept;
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
