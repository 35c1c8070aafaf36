#include "archive.hpp"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>
#include <xxhash.h>

namespace tw::wire {

void Writer::number(std::uint64_t value) { protozero::add_varint_to_buffer(&bytes_, value); }

void Writer::text(std::string_view value) {
    number(value.size());
    bytes_ += value;
}

void Reader::number(std::uint64_t& value) {
    value = 0;
    if (!ok_) return;
    try {
        const char* next = rest_.data();
        value = protozero::decode_varint(&next, next + rest_.size());
        rest_.remove_prefix(next - rest_.data());
    } catch (const protozero::exception&) {
        refuse();
    }
}

void Reader::text(std::string& value) {
    std::uint64_t size = 0;
    number(size);
    if (size > rest_.size()) refuse();
    value = rest_.substr(0, size);
    rest_.remove_prefix(value.size());
}

std::uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace tw::wire
