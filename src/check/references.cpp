#include "references.hpp"

#include <algorithm>
#include <array>
#include <format>

#include <tilewalk/base/text.hpp>
#include <tilewalk/image/image.hpp>

namespace tw::checking {
namespace {

namespace fs = std::filesystem;

/// By `Reference::Role`.
constexpr std::array role_names{"tileset", "template", "picture", "property's file", "map"};

/// Finds the lines of references, and keeps the last file that it read.
class LineFinder {
public:
    explicit LineFinder(const DiskIndex& disk) : disk_(disk) {}

    /// The first line that holds the reference's name; 0 if it is written with escapes.
    int line_of(const Reference& reference) {
        if (reference.referrer != file_) bytes_ = disk_.read(file_ = reference.referrer);
        if (!bytes_) return 0;
        const std::string_view text = bytes_->text();
        const std::string name = reference.written.substr(reference.written.find_last_of("/\\") + 1) + '"';
        const std::size_t found = text.find(name);
        return found == std::string_view::npos ? 0
                                               : 1 + static_cast<int>(std::ranges::count(text.substr(0, found), '\n'));
    }

private:
    const DiskIndex& disk_;
    fs::path file_;
    Result<Bytes> bytes_ = fail(Error{});
};

Fault missing_file(const Subject& subject, const Reference& reference, const DiskIndex& disk) {
    Fault fault = subject.fault(
        FaultKind::missing_file,
        std::format("the {} {} is not there", role_names[static_cast<std::size_t>(reference.role)], reference.written),
        "restore the file, or correct the reference" + hint_for_missing(reference.file, disk));
    if (reference.role == Reference::Role::property) fault.severity = Severity::warning;  // A build may make it.
    return fault;
}

std::string digits_in(std::string text) {
    std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
    return text;
}

}  // namespace

void check_references(std::span<const Reference> references, Game& game, std::vector<Fault>& faults) {
    const DiskIndex& disk = *game.disk();
    LineFinder lines(disk);
    std::set<std::pair<fs::path::string_type, std::string>> seen;
    for (Reference reference : references) {
        const bool is_address = reference.written.contains("://");
        if (is_address && reference.role == Reference::Role::property) continue;
        if (!seen.emplace(reference.referrer.native(), reference.written).second) continue;
        if (const fs::path referrer = disk.spelling(reference.referrer).value_or(reference.referrer);
            referrer != reference.referrer) {
            // A slip in the way to the referrer is not this reference's.
            reference.referrer = referrer;
            reference.file = file_named(reference.written, referrer.parent_path());
        }
        const auto subject = [&] { return Subject{reference.referrer, lines.line_of(reference)}; };
        const std::optional<fs::path> found = disk.spelling(reference.file);
        if (is_absolute(reference.written)) {
            faults.push_back(absolute_path(subject(), reference.written));
        } else if (!found) {
            faults.push_back(missing_file(subject(), reference, disk));
        } else if (*found != reference.file) {
            faults.push_back(wrong_case(subject(), reference.file, *found));
        }
        if (!found || reference.role != Reference::Role::picture || !game.claim_picture(*found)) continue;
        if (const Result<Image> picture = load_image(*found); !picture) faults.push_back(unreadable(picture.error()));
    }
}

bool is_absolute(std::string_view written) {
    const auto is_slash = [&](std::size_t at) {
        return at < written.size() && (written[at] == '/' || written[at] == '\\');
    };
    return is_slash(0) || (is_slash(2) && written[1] == ':');
}

Fault absolute_path(const Subject& subject, std::string_view written) {
    return subject.fault(FaultKind::absolute_path,
                         std::format("{} is an absolute path, which breaks on any other computer", written),
                         "keep the file within the game's folder, and refer to it from there");
}

Fault wrong_case(const Subject& subject, const fs::path& written, const fs::path& on_disk) {
    const std::string right = as_named_by(subject.file, on_disk);
    return subject.fault(FaultKind::letter_case,
                         std::format("{} differs in letter case from the file {}, which breaks on Linux",
                                     as_named_by(subject.file, written), right),
                         std::format("write {}", right));
}

Fault unreadable(const Error& error) {
    return Subject{error.file, error.line}.fault(FaultKind::unreadable_file, error.cause,
                                                 "save the file again, or restore an earlier version");
}

std::string hint_for_missing(const fs::path& file, const DiskIndex& disk) {
    constexpr std::size_t most_slips = 2;
    const std::string wanted = lower_case(to_utf8(file.filename()));
    const std::string digits = digits_in(wanted);  // Level 2 is no slip for level 1.
    for (const auto& [lower, name] : disk.listing(file.parent_path())) {
        const std::string other = file.has_extension() ? lower : lower.substr(0, lower.rfind('.'));
        const std::size_t slips = std::min(most_slips, wanted.substr(0, wanted.rfind('.')).size() / 4);
        if (digits_in(other) == digits && edit_distance(wanted, other) <= slips) {
            return std::format("; did you mean \"{}\"?", name);
        }
    }
    return "";
}

std::string as_named_by(const fs::path& referrer, const fs::path& file) {
    const fs::path relative = identity_of(file).lexically_relative(identity_of(referrer).parent_path());
    return to_utf8(relative.empty() ? file : relative);
}

}  // namespace tw::checking
