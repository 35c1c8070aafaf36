#pragma once

#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "json_tree.hpp"

namespace tw::tiled {

class Document;
class NodeRange;

/// An XML element or a JSON value, or nothing. The readers see both formats through it, so each rule is written once.
/// A *field* is an attribute of an element or a member of an object. A node that is nothing has no fields or children.
class Node {
public:
    Node() = default;
    Node(Document& document, pugi::xml_node element) : document_(&document), xml_(element) {}
    Node(Document& document, const JsonValue* value) : document_(&document), json_(value) {}

    explicit operator bool() const { return json_ != nullptr || is_xml(); }
    [[nodiscard]] bool is_xml() const { return json_ == nullptr && !xml_.empty(); }
    [[nodiscard]] bool is(JsonKind kind) const { return json_ != nullptr && json_->kind == kind; }
    [[nodiscard]] Document& document() const { return *document_; }

    /// An element's tag, or a member's key.
    [[nodiscard]] std::string_view name() const { return json_ != nullptr ? json_->key : xml_.name(); }
    /// The text within an element, or a value as text.
    [[nodiscard]] std::string_view content() const;
    /// A field as text.
    [[nodiscard]] std::optional<std::string_view> find(const char* field) const;
    [[nodiscard]] std::string_view text(const char* field) const { return find(field).value_or(""); }

    /// The first element or member of that name.
    [[nodiscard]] Node child(const char* name) const;
    /// The elements within this one, all or those with a tag; or everything in an array or object.
    [[nodiscard]] NodeRange items(const char* tag = nullptr) const;
    /// A list that XML writes as repeated elements, and JSON as an array under a key.
    [[nodiscard]] NodeRange list(const char* tag, const char* key) const;
    [[nodiscard]] std::map<std::string_view, Node> items_by_name() const;

    /// The node whose line a message about a field should give.
    [[nodiscard]] Node at(const char* field) const;
    /// Ends the load with an error at this node's line, or some lines below it.
    [[noreturn]] void fail(std::string cause, int lines_below = 0) const;
    void warn(std::string cause) const;

private:
    friend class NodeRange;
    [[nodiscard]] std::size_t offset() const;

    Document* document_ = nullptr;
    pugi::xml_node xml_;
    const JsonValue* json_ = nullptr;
};

/// The items of a node. It is its own iterator.
class NodeRange {
public:
    NodeRange() = default;
    NodeRange(Node parent, const char* tag);

    [[nodiscard]] NodeRange begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] bool empty() const { return !current_; }
    [[nodiscard]] std::size_t count() const;

    Node operator*() const { return current_; }
    NodeRange& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }

private:
    void settle();

    Node current_;
    const char* tag_ = nullptr;
    const JsonValue* json_end_ = nullptr;
};

/// A user's text in quotes, cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace tw::tiled
