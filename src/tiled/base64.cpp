#include "base64.hpp"

#include <sodium/utils.h>

namespace tw::tiled {

bool decode_base64(std::string_view text, std::string& bytes) {
    bytes.resize(text.size() / 4 * 3 + 3);
    std::size_t size = 0;
    const int status =
        sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
                          " \n\r\t=", &size, nullptr, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
    bytes.resize(size);
    return status == 0;
}

}  // namespace tw::tiled
