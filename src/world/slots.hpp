#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include <tilewalk/world/ids.hpp>

namespace tw {

/// Values that are found by ids with generations. A slot's generation is odd while it is in use.
template <class Value, class Key>
class Slots {
public:
    [[nodiscard]] Key add(Value value) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(values_.size()));
            values_.emplace_back();
            generations_.push_back(0);
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        values_[index] = std::move(value);
        return {index, ++generations_[index]};
    }
    void remove(Key id) {
        values_[id.index] = {};
        // A slot whose generations have run out is retired.
        if (++generations_[id.index] != 0) free_.push_back(id.index);
    }

    [[nodiscard]] bool contains(Key id) const {
        return id.index < values_.size() && generations_[id.index] == id.generation && id.generation % 2 == 1;
    }
    [[nodiscard]] Value* find(Key id) { return contains(id) ? &values_[id.index] : nullptr; }
    [[nodiscard]] const Value* find(Key id) const { return contains(id) ? &values_[id.index] : nullptr; }
    [[nodiscard]] Value& operator[](std::uint32_t index) { return values_[index]; }
    [[nodiscard]] const Value& operator[](std::uint32_t index) const { return values_[index]; }
    [[nodiscard]] Key id_at(std::uint32_t index) const { return {index, generations_[index]}; }
    [[nodiscard]] std::uint32_t capacity() const { return static_cast<std::uint32_t>(values_.size()); }

    [[nodiscard]] std::vector<Key> ids() const {
        std::vector<Key> all;
        for (std::uint32_t index = 0; index < capacity(); ++index) {
            if (contains(id_at(index))) all.push_back(id_at(index));
        }
        return all;
    }

    /// With `free_slots`, all that decides which ids are in use and which come next.
    [[nodiscard]] const std::vector<std::uint32_t>& generations() const { return generations_; }
    [[nodiscard]] const std::vector<std::uint32_t>& free_slots() const { return free_; }
    /// Starts again with those two, and default values. Returns false if they contradict each other.
    [[nodiscard]] bool reset(std::vector<std::uint32_t> generations, std::vector<std::uint32_t> free_slots) {
        std::vector<bool> listed(generations.size());
        for (const std::uint32_t index : free_slots) {
            if (index >= generations.size() || generations[index] % 2 == 1 || listed[index]) return false;
            listed[index] = true;
        }
        values_ = std::vector<Value>(generations.size());
        generations_ = std::move(generations);
        free_ = std::move(free_slots);
        return true;
    }

private:
    std::vector<Value> values_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
};

/// A set of slot indexes that is visited in order, at a cost of one word for each 64 that are not in it.
class IndexSet {
public:
    void insert(std::uint32_t index) {
        if (index / 64 >= words_.size()) words_.resize(index / 64 + 1);
        words_[index / 64] |= bit(index);
    }
    void erase(std::uint32_t index) {
        if (index / 64 < words_.size()) words_[index / 64] &= ~bit(index);
    }
    [[nodiscard]] bool contains(std::uint32_t index) const {
        return index / 64 < words_.size() && (words_[index / 64] & bit(index)) != 0;
    }
    /// Visits those from `first` to `last`, both multiples of 64, whose remainder by 64 is a bit of `mask`.
    /// `visit` may erase the index that it is given.
    template <class Visit>
    void for_each(std::uint32_t first, std::uint32_t last, std::uint64_t mask, Visit visit) const {
        for (std::uint32_t word = first / 64; word < std::min<std::size_t>(last / 64, words_.size()); ++word) {
            for (std::uint64_t bits = words_[word] & mask; bits != 0; bits &= bits - 1)
                visit(word * 64 + std::countr_zero(bits));
        }
    }

private:
    static std::uint64_t bit(std::uint32_t index) { return std::uint64_t{1} << (index % 64); }

    std::vector<std::uint64_t> words_;
};

}  // namespace tw
