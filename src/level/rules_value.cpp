#include "rules_value.hpp"

#include <format>
#include <set>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

namespace tw {
namespace {

/// The parser keeps no positions, so a key is looked for in the text, from where its parent was found.
std::size_t offset_of_key(std::string_view text, const std::string& key, std::size_t from) {
    const std::size_t found = text.find(std::format("\"{}\"", key), from);
    return found == std::string_view::npos ? from : found;
}

}  // namespace

nlohmann::json parse_rules_json(std::string_view text) {
    using Event = nlohmann::json::parse_event_t;
    std::vector<std::set<std::string>> open_objects;
    std::size_t offset = 0;
    const auto watch = [&](int depth, Event event, const nlohmann::json& parsed) {
        if (depth > limits::nesting) throw RulesFault("values are nested too deeply", offset);
        if (event == Event::object_start) open_objects.emplace_back();
        if (event == Event::object_end) open_objects.pop_back();
        if (event != Event::key) return true;
        const auto key = parsed.get<std::string>();
        offset = offset_of_key(text, key, offset + 1);
        if (!open_objects.back().insert(key).second)
            throw RulesFault(std::format("\"{}\" is there twice", key), offset);
        return true;
    };
    try {
        return nlohmann::json::parse(text, watch, true, true);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view what = error.what();
        throw RulesFault(std::format("not valid JSON: {}", what.substr(what.find(": ") + 2)), error.byte - 1);
    } catch (const nlohmann::json::out_of_range&) {
        throw RulesFault("a number is too large", offset);
    }
}

int line_of(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

void RulesValue::refuse(std::string_view cause) const {
    throw RulesFault(std::format("{}{}{}", path_, path_.empty() ? "" : ": ", cause), offset_);
}

void RulesValue::read_members(const std::function<void(const std::string&, const RulesValue&)>& read) const {
    if (!value_.is_object()) refuse("expected an object, in { }");
    for (const auto& [key, value] : value_.items()) {
        RulesValue member(value, file_text_);
        member.path_ = path_.empty() ? key : path_ + "." + key;
        member.offset_ = offset_of_key(file_text_, key, offset_);
        read(key, member);
    }
}

void RulesValue::read_keys(const std::vector<Key>& keys) const {
    read_members([&](const std::string& key, const RulesValue& member) {
        std::vector<std::string_view> known;
        for (const auto& [name, read] : keys) {
            if (name == key) return read(member);
            known.push_back(name);
        }
        const std::string hint = suggestion(key, known);
        member.refuse("unknown key" +
                      (hint.empty() ? std::format("; the keys here are {}", joined(known, ", ")) : hint));
    });
}

void RulesValue::read_items(const Reader& read) const {
    if (!value_.is_array()) refuse("expected a list, in [ ]");
    for (const nlohmann::json& value : value_) {
        RulesValue item(value, file_text_);
        item.path_ = path_;
        item.offset_ = offset_;
        read(item);
    }
}

void RulesValue::read_names(Names& names) const {
    const int here = line();
    if (value_.is_string()) return names.add(text(), here);
    if (value_.is_array()) return read_items([&](const RulesValue& item) { names.add(item.text(), here); });
    if (!is_false() && !value_.is_object()) refuse(R"(expected a name, a list of names, false or {"only": [...]})");
    names = {};
    if (value_.is_object()) read_keys({{"only", [&](const RulesValue& only) { only.read_names(names); }}});
}

bool RulesValue::flag() const {
    if (!value_.is_boolean()) refuse("expected true or false, without quotes");
    return value_.get<bool>();
}

double RulesValue::number() const {
    if (!value_.is_number()) refuse("expected a number, without quotes");
    return value_.get<double>();
}

int RulesValue::count() const {
    const double value = number();
    if (value < 0 || value > 1e6 || value != static_cast<int>(value)) refuse("expected a whole number, from 0");
    return static_cast<int>(value);
}

std::string RulesValue::text() const {
    if (!value_.is_string()) refuse("expected text, in quotes");
    return value_.get<std::string>();
}

}  // namespace tw
