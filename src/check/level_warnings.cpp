#include "level_warnings.hpp"

#include <algorithm>
#include <array>

#include <tilewalk/map/numbers.hpp>
#include <tilewalk/nav/named_place.hpp>

#include "subject.hpp"

namespace tw::checking {
namespace {

/// A warning is only text, so its kind is told by a phrase. Each row has a test.
struct WarningForm {
    std::string_view phrase;
    std::optional<FaultKind> kind;  ///< Nothing if another check reports it.
    const char* mend = "";
};

constexpr std::array<WarningForm, 6> warning_forms{{
    {"which is in no tileset", FaultKind::unknown_tile,
     "paint it again, or give the map the tileset that it came from"},
    {"has no state", FaultKind::missing_state, "correct the name, or give a tile of that class this state"},
    {"there is no template"},
    {"is not taken as a warp"},
    {"lies on solid cells"},
    {"", FaultKind::bad_value, "correct the value"},
}};

/// The text between `opening` and the next of `closers`.
std::string_view text_after(std::string_view text, std::string_view opening, const char* closers) {
    const std::size_t found = text.find(opening);
    text = found == std::string_view::npos ? "" : text.substr(found + opening.size());
    return text.substr(0, text.find_first_of(closers));
}

Subject subject_of(const Error& warning, const Level& level) {
    const std::string_view text = warning.cause;
    Subject subject{warning.file.empty() ? level.map().file : warning.file};
    if (subject.file == level.map().file) {
        const auto id = parse_int(text_after(text, text.starts_with("object ") ? "object " : "(object ", " :)"));
        const LevelObject* object = id ? level.find_object(*id) : nullptr;
        if (object != nullptr) subject = Subject::of(level.map(), *object);
        if (text.starts_with("cell (")) subject.cell = parse_cell(text_after(text, "cell (", ")"));
    }
    subject.line = warning.line;
    return subject;
}

}  // namespace

void report_warnings(const Level& level, std::vector<Fault>& faults) {
    for (const Error& warning : level.warnings()) {
        const WarningForm& form = *std::ranges::find_if(
            warning_forms, [&](const WarningForm& each) { return warning.cause.contains(each.phrase); });
        if (form.kind) faults.push_back(subject_of(warning, level).fault(*form.kind, warning.cause, form.mend));
    }
}

}  // namespace tw::checking
