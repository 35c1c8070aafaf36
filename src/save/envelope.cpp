#include "envelope.hpp"

#include <format>

#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/limits.hpp>

#include "plain_fields.hpp"

namespace tw {
namespace wire {
namespace {

constexpr std::uint64_t format_version = 1;

const char* noun_for(FileKind kind) { return kind == FileKind::save ? "save" : "replay"; }
std::string first_line_of(FileKind kind) { return std::format("Tilewalk {}\n", noun_for(kind)); }

/// A file that a save points to, in two ways: one outlasts a move of the whole game, and the other one of the save.
struct Signpost {
    std::filesystem::path from_save;
    std::filesystem::path in_full;

    [[nodiscard]] static Signpost to(const std::filesystem::path& target, const std::filesystem::path& save) {
        std::error_code unreadable;
        if (save.empty() || !std::filesystem::exists(target, unreadable)) return {};
        return {identity_of(target).lexically_proximate(identity_of(save).parent_path()), identity_of(target)};
    }
    [[nodiscard]] std::filesystem::path follow(const std::filesystem::path& save) const {
        const std::filesystem::path near = (save.parent_path() / from_save).lexically_normal();
        std::error_code unreadable;
        const bool roundabout = !near.empty() && *near.begin() == ".." && identity_of(near) == in_full;
        return !from_save.empty() && !roundabout && std::filesystem::exists(near, unreadable) ? near : in_full;
    }
};

void fields(auto& archive, Signpost& sign) { archive(sign.from_save, sign.in_full); }

}  // namespace

std::unexpected<Error> senseless(FileKind kind) {
    return fail(std::format("this {} is damaged: what it holds makes no sense", noun_for(kind)));
}

Result<std::string> seal(FileKind kind, std::string_view contents, const LevelSet& levels,
                         const std::filesystem::path& file) {
    const std::string body = encoded(Signpost::to(levels.opened_file(), file), Signpost::to(levels.rules().file, file),
                                     Signpost::to(levels.given_cost_image(), file))
                                 .append(contents);
    std::string bytes = first_line_of(kind) + encoded(format_version, body.size(), hash_of(body)) + body;
    if (std::cmp_greater(bytes.size(), limits::file_bytes))
        return fail(std::format("this {} would take more than {} bytes", noun_for(kind), limits::file_bytes), file);
    return bytes;
}

Result<Unsealed> unseal(FileKind kind, std::string_view bytes, const std::filesystem::path& file) {
    const auto refuse = [&](std::string_view fault) {
        return fail(std::format("this {} {}", noun_for(kind), fault), file);
    };
    const std::string first_line = first_line_of(kind);
    const FileKind other = kind == FileKind::save ? FileKind::replay : FileKind::save;
    if (bytes.starts_with(first_line_of(other)))
        return fail(std::format("this is a {}, not a {}", noun_for(other), noun_for(kind)), file);
    if (first_line.starts_with(bytes)) return refuse("is cut short");
    if (bytes.starts_with(first_line.substr(0, first_line.size() - 1) + "\r\n"))
        return refuse("is damaged: its line ends were converted as if it were text");
    if (!bytes.starts_with(first_line)) return fail(std::format("this is not a Tilewalk {}", noun_for(kind)), file);

    Reader reader(bytes.substr(first_line.size()));
    const auto version = reader.take<std::uint64_t>();
    if (version > format_version) {
        return refuse(std::format("is from a newer Tilewalk: its format is version {}, and this one reads up to {}",
                                  version, format_version));
    }
    const auto size = reader.take<std::uint64_t>();
    const auto checksum = reader.take<std::uint64_t>();
    if (!reader.ok() || reader.rest().size() < size) return refuse("is cut short");
    if (version == 0 || reader.rest().size() > size || hash_of(reader.rest()) != checksum)
        return refuse("is damaged: its checksum is wrong");

    Unsealed unsealed;
    for (std::filesystem::path* each : {&unsealed.origin.map, &unsealed.origin.rules, &unsealed.origin.cost_image})
        *each = reader.take<Signpost>().follow(file);
    if (!reader.ok()) return fail(senseless(kind).error().cause, file);
    unsealed.contents = reader.rest();
    return unsealed;
}

Result<> write_whole(const std::filesystem::path& file, std::string_view bytes) {
    DraftFile draft;
    return draft.open(file).and_then([&] {
        draft.write({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
        return draft.commit_to_disk();
    });
}

}  // namespace wire

Result<Origin> origin_of(const std::filesystem::path& file) {
    return disk_files()->read(file).and_then([&](const Bytes& bytes) {
        using wire::FileKind;
        const bool replay = bytes.text().starts_with(wire::first_line_of(FileKind::replay));
        return wire::unseal(replay ? FileKind::replay : FileKind::save, bytes.text(), file)
            .transform([](const wire::Unsealed& unsealed) { return unsealed.origin; });
    });
}

}  // namespace tw
