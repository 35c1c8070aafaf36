#include "node.hpp"

#include <algorithm>
#include <cstring>
#include <format>

#include "document.hpp"

namespace tw::tiled {

std::string_view Node::content() const {
    if (json_ != nullptr) return json_->text;
    if (xml_.first_child() == xml_.last_child()) return xml_.child_value();
    std::string joined;  // Comments and CDATA sections break a text into pieces.
    for (const pugi::xml_node piece : xml_.children()) joined += piece.value();
    return document_->keep(std::move(joined));
}

std::optional<std::string_view> Node::find(const char* field) const {
    if (json_ == nullptr) {
        const pugi::xml_attribute attribute = xml_.attribute(field);
        return attribute.empty() ? std::nullopt : std::optional<std::string_view>(attribute.value());
    }
    const Node member = child(field);
    return member.json_ == nullptr ? std::nullopt : std::optional(member.json_->text);
}

Node Node::child(const char* name) const {
    if (document_ == nullptr) return {};
    if (json_ == nullptr) return {*document_, xml_.child(name)};
    const std::string_view key = name;
    for (const JsonValue* member = json_ + 1; member != json_ + json_->extent; member += member->extent) {
        if (member->key == key) return {*document_, member};
    }
    return {};
}

NodeRange Node::items(const char* tag) const {
    if (json_ != nullptr && !json_->text.empty()) {
        fail(std::format("{} should be a list of objects", in_quotes(name())));
    }
    return {*this, tag};
}

NodeRange Node::list(const char* tag, const char* key) const { return is_xml() ? items(tag) : child(key).items(); }

std::map<std::string_view, Node> Node::items_by_name() const {
    std::map<std::string_view, Node> named;
    for (const Node item : items()) named[item.name()] = item;
    return named;
}

Node Node::at(const char* field) const {
    const Node member = is_xml() ? Node() : child(field);
    return member ? member : *this;
}

void Node::fail(std::string cause, int lines_below) const {
    Error error = document_->error_at(offset(), std::move(cause));
    error.line += lines_below;
    throw LoadFailure{std::move(error)};
}

void Node::warn(std::string cause) const { document_->warn_at(offset(), std::move(cause)); }

std::size_t Node::offset() const {
    return json_ != nullptr ? json_->offset : std::max<std::ptrdiff_t>(xml_.offset_debug(), 0);
}

NodeRange::NodeRange(Node parent, const char* tag) : current_(parent), tag_(tag) {
    if (parent.json_ != nullptr) {
        json_end_ = parent.json_ + parent.json_->extent;
        ++current_.json_;
    } else {
        current_.xml_ = parent.xml_.first_child();
    }
    settle();
}

std::size_t NodeRange::count() const {
    std::size_t count = 0;
    for (NodeRange rest = *this; !rest.empty(); ++rest) ++count;
    return count;
}

NodeRange& NodeRange::operator++() {
    if (current_.json_ != nullptr) {
        current_.json_ += current_.json_->extent;
    } else {
        current_.xml_ = current_.xml_.next_sibling();
    }
    settle();
    return *this;
}

/// Moves on to the first item that belongs in the range, or to nothing.
void NodeRange::settle() {
    if (current_.json_ == json_end_) current_.json_ = nullptr;
    pugi::xml_node& xml = current_.xml_;
    while (!xml.empty() && (tag_ != nullptr ? std::strcmp(xml.name(), tag_) != 0 : xml.type() != pugi::node_element)) {
        xml = xml.next_sibling();
    }
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // Keep letters whole.
    return std::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

}  // namespace tw::tiled
