#include "silences.hpp"

#include <algorithm>
#include <format>

namespace tw::checking {
namespace {

bool lies_within(const std::filesystem::path& file, const std::filesystem::path& file_or_folder) {
    return identity_of(file / "").native().starts_with(identity_of(file_or_folder / "").native());
}

bool answers_to(const FaultObject& object, const std::string& name) {
    return std::to_string(object.id) == name || same_name(object.name, name) || same_name(object.class_name, name);
}

}  // namespace

Result<> check_silences(const Rules& rules) {
    std::vector<std::string_view> kinds(fault_kind_count);
    for (int kind = 0; kind < fault_kind_count; ++kind) kinds[kind] = to_string(static_cast<FaultKind>(kind));
    for (const Silence& silence : rules.check.ignore) {
        const auto is_named = [&](std::string_view kind) { return same_name(kind, silence.kind); };
        if (silence.kind.empty() || std::ranges::any_of(kinds, is_named)) continue;
        return fail(
            std::format("check.ignore: \"{}\" is no kind of fault{}", silence.kind, suggestion(silence.kind, kinds)),
            rules.file, rules.check.line);
    }
    return {};
}

bool is_silenced(const Fault& fault, const Rules& rules) {
    return std::ranges::any_of(rules.check.ignore, [&](const Silence& silence) {
        return (silence.kind.empty() || same_name(silence.kind, to_string(fault.kind))) &&
               (silence.object.empty() || (fault.object && answers_to(*fault.object, silence.object))) &&
               (silence.file.empty() || lies_within(fault.file, silence.file));
    });
}

}  // namespace tw::checking
