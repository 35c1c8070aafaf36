#pragma once

#include <string_view>

namespace tw::checking {

/// Whether a name looks like a slip of the fingers for a rule's. Both are plain names, and they differ.
[[nodiscard]] bool is_near_miss(std::string_view name, std::string_view rule_name);

}  // namespace tw::checking
