#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace burgh {

/// Owns objects that callers know by a slot and a generation, so that a handle to one that has gone finds nothing.
/// Any thread may use it.
template <class T>
class HandleTable {
 public:
  /// Fills in a handle's `slot` and `generation`.
  template <class Handle>
  void add(std::shared_ptr<T> object, Handle& handle) {
    const std::lock_guard lock(mutex_);
    auto slot = std::ranges::find_if(slots_, [](const Slot& candidate) { return !candidate.object; });
    if (slot == slots_.end()) slot = slots_.emplace(slots_.end());
    slot->object = std::move(object);
    handle.slot = static_cast<std::uint32_t>(slot - slots_.begin() + 1);
    handle.generation = ++slot->generation;
  }

  template <class Handle>
  [[nodiscard]] std::shared_ptr<T> find(Handle handle) {
    const std::lock_guard lock(mutex_);
    return holds(handle) ? slots_[handle.slot - 1].object : nullptr;
  }

  /// The handle finds another object from now on.
  template <class Handle>
  void replace(Handle handle, std::shared_ptr<T> object) {
    const std::lock_guard lock(mutex_);
    if (holds(handle)) slots_[handle.slot - 1].object.swap(object);
  }

  /// Returns the object, so that it is destroyed outside the lock.
  template <class Handle>
  std::shared_ptr<T> remove(Handle handle) {
    const std::lock_guard lock(mutex_);
    return holds(handle) ? std::move(slots_[handle.slot - 1].object) : nullptr;
  }

 private:
  struct Slot {
    std::shared_ptr<T> object;
    std::uint32_t generation = 0;
  };

  template <class Handle>
  [[nodiscard]] bool holds(Handle handle) const {
    return handle.slot - 1 < slots_.size() && slots_[handle.slot - 1].generation == handle.generation;
  }

  std::mutex mutex_;
  std::vector<Slot> slots_;
};

}  // namespace burgh
