#pragma once

#include "session.hpp"

namespace tw::tiled {

/// The properties that `owner` itself sets, and under them the defaults of its class as a `use` (`layer`, `tile`, ...).
[[nodiscard]] Properties read_properties(Session& session, Node owner, std::string_view class_name = {},
                                         std::string_view use = {});

/// The layout of JSON before Tiled 1.2: one object of values by name, and perhaps another of their types.
[[nodiscard]] Properties read_old_properties(Session& session, Node values, Node types);

/// The value of a property, a list item or a class member.
[[nodiscard]] PropertyValue read_value(Session& session, Node property);

/// Fills in `properties` from `defaults`, and counts the copy against the session's limit.
void inherit(Session& session, Node heir, Properties& properties, const Properties& defaults);
void inherit_class(Session& session, Node heir, Properties& properties, std::string_view class_name,
                   std::string_view use);

}  // namespace tw::tiled
