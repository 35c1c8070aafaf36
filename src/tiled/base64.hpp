#pragma once

#include <string>
#include <string_view>

namespace tw::tiled {

/// Replaces `bytes` with what `text` encodes. Blanks are skipped and padding is optional. False if it is not base64.
[[nodiscard]] bool decode_base64(std::string_view text, std::string& bytes);

}  // namespace tw::tiled
