#include "document.hpp"

#include <algorithm>
#include <array>
#include <format>

#include <tilewalk/base/limits.hpp>
#include <tilewalk/base/text.hpp>

namespace tw::tiled {
namespace {

/// By `FileKind`.
constexpr std::array<std::string_view, 4> kind_names{"map", "tileset", "template", "world"};

FileKind kind_named(std::string_view name) {
    return static_cast<FileKind>(std::ranges::find(kind_names, name) - kind_names.begin());
}

/// JSON from before Tiled 1.0, and worlds written by hand, do not say what they hold.
FileKind kind_by_members(Node root) {
    if (root.child("layers") || root.child("orientation")) return FileKind::map;
    if (root.child("maps") || root.child("patterns")) return FileKind::world;
    if (root.child("object")) return FileKind::object_template;
    return root.child("tilewidth") ? FileKind::tileset : FileKind::other;
}

}  // namespace

void add_warning(std::vector<Error>& warnings, Error warning) {
    const auto same = [&](const Error& other) {
        return other.line == warning.line && other.cause == warning.cause && other.file == warning.file;
    };
    if (warnings.size() < limits::warnings && std::ranges::none_of(warnings, same)) {
        warnings.push_back(std::move(warning));
    }
}

Document::Document(std::filesystem::path file, Bytes bytes, const LoadOptions& options, std::vector<Error>& warnings)
    : file_(std::move(file)),
      folder_(file_.parent_path()),
      bytes_(std::move(bytes)),
      options_(options),
      warnings_(warnings) {
    const std::string_view text = bytes_.text();
    const std::size_t start = text.find_first_not_of(" \n\r\t", text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (start == std::string_view::npos) throw LoadFailure{{"the file is empty", file_, 1}};
    if (text[start] != '{' && text[start] != '[') {
        parse_as_xml();
        return;
    }
    auto json = parse_json({bytes_.data(), bytes_.size()}, start);
    if (!json) throw LoadFailure{error_at(json.error().offset, json.error().cause)};
    json_ = std::move(*json);
}

void Document::parse_as_xml() {
    const auto utf8 = check_utf8(bytes_.text());
    const pugi::xml_parse_result parsed =
        xml_.load_buffer_inplace(bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (parsed.encoding == pugi::encoding_utf16_le || parsed.encoding == pugi::encoding_utf16_be) bytes_per_letter_ = 2;
    if (parsed.status == pugi::status_no_document_element) {
        throw LoadFailure{{"the file is neither XML nor JSON in UTF-8", file_, 1}};
    }
    if (parsed.encoding == pugi::encoding_utf8 && !utf8) {
        throw LoadFailure{error_at(utf8.error().offset, utf8.error().cause)};
    }
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        const char* const hint = (offset + 1) * bytes_per_letter_ >= bytes_.size() ? "; the file may be cut short" : "";
        throw LoadFailure{error_at(offset, std::format("not valid XML: {}{}", lower_case(parsed.description()), hint))};
    }
}

Node Document::root() { return json_.empty() ? Node(*this, xml_.document_element()) : Node(*this, json_.data()); }

FileKind Document::kind() {
    const Node top = root();
    if (top.is_xml()) return kind_named(top.name());
    const FileKind declared = kind_named(top.text("type"));
    return declared != FileKind::other ? declared : kind_by_members(top);
}

Node Document::root_of(FileKind expected) {
    const FileKind found = kind();
    if (found == expected) return root();
    const std::string_view wanted = kind_names.at(static_cast<std::size_t>(expected));
    if (found == FileKind::other) root().fail(std::format("this is not a Tiled {}", wanted));
    root().fail(std::format("this is a {}, not a {}", kind_names.at(static_cast<std::size_t>(found)), wanted));
}

std::filesystem::path Document::resolve(std::string_view reference) const {
    if (reference.empty()) return {};
    if (reference.contains("://")) return path_from_utf8(reference);
    return file_named(reference, folder_);
}

std::filesystem::path Document::refer(std::string_view reference, Reference::Role role) const {
    std::filesystem::path file = resolve(reference);
    if (options_.on_reference && !file.empty()) options_.on_reference({role, std::string(reference), file, file_});
    return file;
}

std::string_view Document::keep(std::string text) {
    const std::scoped_lock lock(mutex_);
    return kept_.emplace_back(std::move(text));
}

Error Document::error_at(std::size_t offset, std::string cause) { return {std::move(cause), file_, line_at(offset)}; }

void Document::warn_at(std::size_t offset, std::string cause) {
    if (warnings_.size() < limits::warnings) add_warning(warnings_, error_at(offset, std::move(cause)));
}

int Document::line_at(std::size_t offset) {
    const std::scoped_lock lock(mutex_);
    if (!original_) {
        Result<Bytes> again = options_.files->read(file_);
        if (!again) return 0;
        original_ = std::move(*again);
    }
    const std::size_t end = std::min(offset * bytes_per_letter_, original_->size());
    const auto [from, to] = std::minmax(counted_to_, end);
    const auto between = static_cast<int>(std::count(original_->data() + from, original_->data() + to, '\n'));
    line_counted_ += end < counted_to_ ? -between : between;
    counted_to_ = end;
    return line_counted_;
}

}  // namespace tw::tiled
