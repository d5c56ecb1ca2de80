#pragma once

// Working memory that searches reuse, so that a warm search allocates nothing.

#include <algorithm>
#include <cstdint>
#include <vector>

namespace burgh::nav {

/// A priority queue of numbers. The lowest key comes first and, among equals, the highest number.
class Queue {
 public:
  struct Item {
    double key = 0;
    std::uint32_t number = 0;
  };

  void clear() { items_.clear(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }
  void push(double key, std::size_t number) {
    items_.push_back({key, static_cast<std::uint32_t>(number)});
    std::push_heap(items_.begin(), items_.end(), Later());
  }
  Item pop() {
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
