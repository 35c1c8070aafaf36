#include "check_command.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <print>

#include <nlohmann/json.hpp>

#include <tilewalk/base/text.hpp>

#include "check_picture.hpp"
#include "progress_line.hpp"

namespace tw::app {
namespace {

std::int64_t count_of(Severity severity, const CheckReport& report) {
    return std::ranges::count(report.faults, severity, &Fault::severity);
}

nlohmann::ordered_json fault_json(const Fault& fault) {
    using Json = nlohmann::ordered_json;
    const auto& object = fault.object;
    const auto name = [&] {
        return object->name.empty() ? describe({.id = object->id, .class_name = object->class_name}) : object->name;
    };
    return {{"file", to_utf8(fault.file)},
            {"line", fault.line > 0 ? Json(fault.line) : Json()},
            {"object", object ? Json(name()) : Json()},
            {"object_id", object ? Json(object->id) : Json()},
            {"cell", fault.cell ? Json{fault.cell->x, fault.cell->y} : Json()},
            {"kind", to_string(fault.kind)},
            {"severity", to_string(fault.severity)},
            {"message", fault.message},
            {"mend", fault.mend}};
}

void print_report_as_json(const CheckReport& report) {
    nlohmann::ordered_json faults = nlohmann::ordered_json::array();
    for (const Fault& fault : report.faults) faults.push_back(fault_json(fault));
    print_json({{"faults", std::move(faults)},
                {"maps", report.maps.size()},
                {"errors", count_of(Severity::error, report)},
                {"warnings", count_of(Severity::warning, report)},
                {"silenced", report.silenced}});
}

/// Colours text if standard output is a terminal, unless NO_COLOR is set.
class Ink {
public:
    static constexpr const char* bold = "1";
    static constexpr const char* faint = "2";
    static constexpr const char* red = "1;31";
    static constexpr const char* yellow = "1;33";

    Ink() {
        const char* const refusal = std::getenv("NO_COLOR");
        on_ = is_terminal(stdout) && (refusal == nullptr || *refusal == '\0');
    }
    std::string operator()(const char* style, std::string_view text) const {
        return on_ ? std::format("\x1b[{}m{}\x1b[0m", style, printable(text)) : printable(text);
    }

private:
    bool on_;
};

void print_report_as_text(const CheckReport& report) {
    const Ink ink;
    for (const Fault& fault : report.faults) {
        std::string place = to_utf8(fault.file);
        if (fault.line > 0) place += std::format(":{}", fault.line);
        if (fault.cell) place += std::format(" at {},{}", fault.cell->x, fault.cell->y);
        std::println("{}: {}: {} {}\n  {}", ink(Ink::bold, place),
                     ink(fault.severity == Severity::error ? Ink::red : Ink::yellow, to_string(fault.severity)),
                     printable(fault.message), ink(Ink::faint, std::format("[{}]", to_string(fault.kind))),
                     ink(Ink::faint, "mend: " + fault.mend));
    }
    const std::string found = report.faults.empty()
                                  ? "No faults"
                                  : std::format("{} and {}", counted(count_of(Severity::error, report), "error"),
                                                counted(count_of(Severity::warning, report), "warning"));
    const std::string silenced = report.silenced > 0 ? std::format(" ({} silenced)", report.silenced) : "";
    print_line(std::format("{} in {}{}.", found, counted(std::ssize(report.maps), "map"), silenced));
}

Result<CheckReport> check_with_progress(const std::vector<std::filesystem::path>& named,
                                        const CheckCommandOptions& options) {
    ProgressLine progress("Checking");
    CheckOptions check{.threads = options.threads, .progress = [&](double share) { progress.show(share); }};
    if (options.rules.empty()) return check_game(named, check);
    return load_rules(path_from_utf8(options.rules)).and_then([&](Rules rules) {
        check.rules = std::move(rules);
        return check_game(named, check);
    });
}

}  // namespace

Result<Answer> run_check(const CheckCommandOptions& options) {
    if (const Result<> sound = check_png_name(options.picture); !sound) return fail(sound.error());
    std::vector<std::filesystem::path> named(options.maps_or_folders.size());
    std::ranges::transform(options.maps_or_folders, named.begin(), path_from_utf8);

    const Result<CheckReport> report = check_with_progress(named, options);
    if (!report) return fail(report.error());
    options.json ? print_report_as_json(*report) : print_report_as_text(*report);
    if (const std::filesystem::path picture = path_from_utf8(options.picture); !picture.empty()) {
        if (const Result<> drawn = save_check_picture(*report, named, picture); !drawn) return fail(drawn.error());
    }
    const bool sound = options.allow_warnings ? count_of(Severity::error, *report) == 0 : report->faults.empty();
    return sound ? Answer::yes : Answer::no;
}

}  // namespace tw::app
