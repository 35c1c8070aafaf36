#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <tilewalk/map/properties.hpp>

namespace tw {

/// An enum of a project. A property of this type holds what Tiled saved: text, or a number.
struct EnumType {
    std::vector<std::string> values;  ///< Their names, in order.
    bool flags = false;               ///< A property may hold several of the values.

    /// The values that a property holds, however it was saved.
    [[nodiscard]] std::vector<std::string> names_in(const PropertyValue& value) const;
};

/// A class of a project.
struct ClassType {
    std::vector<std::string> uses;  ///< What may have it: `object`, `tile`, `layer` and so on. Empty for anything.
    Properties members;             ///< With their default values.
};

/// The custom types of a `.tiled-project` file, by name.
struct Project {
    std::filesystem::path file;                                  ///< As the file source knows it.
    std::multimap<std::string, ClassType, std::less<>> classes;  ///< Classes with different uses may share a name.
    std::map<std::string, EnumType, std::less<>> enums;          ///< No two share a name.

    /// The class that something of the kind `use` gets by that name, or null.
    [[nodiscard]] const ClassType* find_class(std::string_view name, std::string_view use) const;
};

}  // namespace tw
