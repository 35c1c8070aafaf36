#include <tilewalk/base/result.hpp>
#include <tilewalk/base/text.hpp>

namespace tw {

std::string Error::message() const {
    std::string place = to_utf8(file);
    if (line > 0) place += (place.empty() ? "line " : ":") + std::to_string(line);
    return printable(place.empty() ? cause : place + ": " + cause);
}

}  // namespace tw
