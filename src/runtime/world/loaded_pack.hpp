#pragma once

#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "runtime/nav/navigator.hpp"
#include "runtime/pack/pack.hpp"
#include "runtime/plan/lookout/haunt.hpp"
#include "runtime/plan/reach_index.hpp"

namespace burgh {

/// A pack with what is built from it alone, each part when it is first needed. Worlds on any threads share one.
class LoadedPack {
 public:
  explicit LoadedPack(Pack pack) : pack_(std::move(pack)), atlas_(pack_) {}

  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  [[nodiscard]] const ReachIndex& reach_index() const {
    std::call_once(indexed_, [this] { reach_index_.emplace(pack_); });
    return *reach_index_;
  }
  [[nodiscard]] const ReachIndex& haunt_index() const {
    std::call_once(haunts_indexed_, [this] { haunt_index_.emplace(pack_, haunts_ = haunt_boxes(pack_)); });
    return *haunt_index_;
  }

 private:
  Pack pack_;
  Atlas atlas_;
  mutable std::once_flag indexed_;
  mutable std::optional<ReachIndex> reach_index_;
  mutable std::once_flag haunts_indexed_;
  mutable std::vector<Reach> haunts_;
  mutable std::optional<ReachIndex> haunt_index_;
};

}  // namespace burgh
