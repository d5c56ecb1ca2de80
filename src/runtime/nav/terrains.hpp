#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/nav/pathfinder.hpp"

namespace burgh::nav {

/// A value that the first thread to need it makes.
template <class T>
class Lazy {
 public:
  template <class... Arguments>
  const T& get(const Arguments&... arguments) const {
    if (!ready_.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(mutex_);
      if (!value_) value_ = std::make_unique<T>(arguments...);
      ready_.store(true, std::memory_order_release);
    }
    return *value_;
  }

 private:
  mutable std::atomic<bool> ready_ = false;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<T> value_;
};

/// Every map of a pack. A reference to no map gives one with no ground.
class Terrains {
 public:
  explicit Terrains(const Pack& pack) : pack_(pack), terrains_(pack.all<Map>().size() + 1) {}

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] const Terrain& operator[](Ref<Map> map) const {
    return terrains_[map.number < terrains_.size() ? map.number : 0].get(pack_, pack_[map]);
  }
  [[nodiscard]] std::optional<Stand> stand(Spot spot) const {
    const std::optional<Foothold> hold = (*this)[spot.map].mesh.locate(spot.at);
    return hold ? std::optional(Stand{spot, *hold}) : std::nullopt;
  }

 private:
  const Pack& pack_;
  std::vector<Lazy<Terrain>> terrains_;
};

}  // namespace burgh::nav
