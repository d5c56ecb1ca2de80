#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/core/time.hpp"

namespace burgh::street {

/// Remembers things, by their hashes, each until a moment. When it is full, the one that would end soonest gives way.
class Rests {
 public:
  explicit Rests(std::size_t most) : most_(most) {}

  /// `-kNever` for one that is not remembered.
  [[nodiscard]] TimeMs until(std::uint64_t key) const {
    const auto found = std::ranges::lower_bound(items_, key, {}, &Item::key);
    return found != items_.end() && found->key == key ? found->until_ms : -kNever;
  }
  [[nodiscard]] bool holds(std::uint64_t key, TimeMs now_ms) const { return now_ms < until(key); }

  void set(std::uint64_t key, TimeMs until_ms, TimeMs now_ms) {
    std::erase_if(items_, [&](const Item& item) { return item.until_ms <= now_ms || item.key == key; });
    if (until_ms <= now_ms) return;
    if (items_.size() == most_) items_.erase(std::ranges::min_element(items_, {}, &Item::until_ms));
    items_.insert(std::ranges::lower_bound(items_, key, {}, &Item::key), {key, until_ms});
  }

  [[nodiscard]] bool is_over(TimeMs now_ms) const {
    return std::ranges::all_of(items_, [&](const Item& item) { return item.until_ms <= now_ms; });
  }
  [[nodiscard]] std::size_t size() const { return items_.size(); }

 private:
  struct Item {
    std::uint64_t key = 0;
    TimeMs until_ms = 0;
  };

  std::size_t most_;
  std::vector<Item> items_;  ///< In order of key.
};

}  // namespace burgh::street
