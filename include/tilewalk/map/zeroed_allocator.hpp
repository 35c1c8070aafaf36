#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>

namespace tw::detail {

/// For a vector that is sized once, of a type whose default value is all zero bits. The system hands out large blocks
/// already zeroed, so a layer is not written twice as it loads and its untouched pages cost no memory.
template <class T>
struct ZeroedAllocator {
    using value_type = T;

    ZeroedAllocator() = default;
    template <class Other>
    explicit ZeroedAllocator(const ZeroedAllocator<Other>& /*other*/) {}

    [[nodiscard]] T* allocate(std::size_t count) {
        void* memory = std::calloc(count, sizeof(T));
        if (memory == nullptr) throw std::bad_alloc();
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, std::size_t /*count*/) { std::free(memory); }
    void construct(T* /*already_zero*/) {}
    bool operator==(const ZeroedAllocator&) const = default;
};

}  // namespace tw::detail
