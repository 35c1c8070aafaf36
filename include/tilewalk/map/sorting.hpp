#pragma once

#include <algorithm>
#include <vector>

namespace tw::detail {

/// Sorts by a member, and keeps equal items in their order. Each item is moved at most once.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, Key Item::* key) {
    if (std::ranges::is_sorted(items, {}, key)) return;
    std::vector<Item*> order;
    order.reserve(items.size());
    for (Item& item : items) order.push_back(&item);
    std::ranges::sort(order,
                      [&](const Item* a, const Item* b) { return a->*key == b->*key ? a < b : a->*key < b->*key; });
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (Item* item : order) sorted.push_back(std::move(*item));
    items = std::move(sorted);
}

/// The same, but of equal items only the last is kept.
template <class Item, class Key>
void sort_unique_by(std::vector<Item>& items, Key Item::* key) {
    sort_by(items, key);
    const auto same = [&](const Item& a, const Item& b) { return a.*key == b.*key; };
    items.erase(items.begin(), std::unique(items.rbegin(), items.rend(), same).base());
}

}  // namespace tw::detail
