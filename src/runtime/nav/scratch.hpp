#pragma once

// Working memory that searches reuse, so that a warm search allocates nothing.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace burgh::nav {

/// A priority queue of numbers. The lowest key comes first and, among equals, the highest number.
class Queue {
 public:
  struct Item {
    double key = 0;
    std::uint32_t number = 0;
  };

  void clear() {
    items_.clear();
    has_fresh_ = false;
  }
  void reserve(std::size_t count) { items_.reserve(count); }
  [[nodiscard]] bool empty() const { return !has_fresh_ && items_.empty(); }
  void push(double key, std::size_t number) {
    Item item{key, static_cast<std::uint32_t>(number)};
    if (!has_fresh_ && (items_.empty() || Later()(items_[0], item))) {
      fresh_ = item;
      has_fresh_ = true;
      return;
    }
    if (has_fresh_ && Later()(fresh_, item)) std::swap(fresh_, item);
    items_.push_back(item);
    std::push_heap(items_.begin(), items_.end(), Later());
  }
  Item pop() {
    if (std::exchange(has_fresh_, false)) return fresh_;
    std::pop_heap(items_.begin(), items_.end(), Later());
    const Item item = items_.back();
    items_.pop_back();
    return item;
  }

 private:
  struct Later {
    bool operator()(const Item& a, const Item& b) const {
      return a.key > b.key || (a.key == b.key && a.number < b.number);
    }
  };
  std::vector<Item> items_;
  Item fresh_;  ///< Comes before all of `items_`. A search's next step is often its newest, which so skips the heap.
  bool has_fresh_ = false;
};

/// An array that is set back to default values in no time.
template <class T>
class Slate {
 public:
  void wipe(std::size_t size) {
    if (slots_.size() < size) slots_.resize(size);
    ++round_;
  }
  T& operator[](std::size_t index) {
    Slot& slot = slots_[index];
    if (slot.round != round_) slot = {round_, T{}};
    return slot.value;
  }

 private:
  struct Slot {
    std::uint64_t round = 0;
    T value;
  };
  std::vector<Slot> slots_;
  std::uint64_t round_ = 0;
};

}  // namespace burgh::nav
