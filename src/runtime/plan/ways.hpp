#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>

#include "runtime/core/hash.hpp"
#include "runtime/nav/navigator.hpp"
#include "runtime/plan/patrol.hpp"
#include "runtime/plan/trail_lap.hpp"

namespace burgh {

/// The way from one place to another, with every door open.
struct Way {
  Path path;  ///< Empty when there is none.
  TimeMs duration_ms = 0;
};

/// Keeps the paths that many people, or one on many days, walk. It forgets them all when it grows large.
class Ways {
 public:
  Ways(const Pack& pack, Navigator& navigator) : pack_(&pack), navigator_(&navigator) {}

  std::shared_ptr<const Way> between(Ref<Place> from, Ref<Place> to, float speed_m_s);
  [[nodiscard]] const std::shared_ptr<const Way>& none() const { return none_; }
  std::shared_ptr<const PatrolLoop> patrol(Ref<Place> place, Ref<Movement> movement);
  std::shared_ptr<const TrailLap> lap(Ref<Movement> travel);

  void clear();

 private:
  struct Key {
    std::uint32_t one = 0;
    std::uint32_t other = 0;
    float speed_m_s = 0;

    bool operator==(const Key&) const = default;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const { return combine(key.one, key.other); }
  };

  void make_room(std::size_t points);

  const Pack* pack_;
  Navigator* navigator_;
  std::unordered_map<Key, std::shared_ptr<const Way>, Hash> ways_;
  std::unordered_map<Key, std::shared_ptr<const PatrolLoop>, Hash> patrols_;
  std::unordered_map<std::uint32_t, std::shared_ptr<const TrailLap>> laps_;
  std::shared_ptr<const Way> none_ = std::make_shared<const Way>();
  std::size_t points_ = 0;
};

}  // namespace burgh
