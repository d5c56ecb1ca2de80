#pragma once

#include <array>
#include <span>
#include <vector>

#include "runtime/core/prefetch.hpp"
#include "runtime/live/body.hpp"

namespace burgh::live {

/// A player, as bodies see one.
struct Intruder {
  Spot spot;
  Vec2 velocity_m_s;
  float radius_m = 0;
};

/// Everyone's straight move, sorted by the cell that she was in at the last `refile`. A row of cells is one run of
/// memory, so a look round is two runs. The grid wraps: it covers any map, and far cells share entries.
class Neighbours {
 public:
  /// As of the last `refile`, so that nothing has to be moved on each tick.
  struct alignas(16) Motion {
    Vec2 at;
    Vec2 velocity_m_s;
  };
  struct Detail {
    float height_m = 0;
    Ref<Map> map;
    std::uint32_t slot = kNone;  ///< None for a player.
    Intent intent;               ///< For a player, only `steps` is set, to his radius.
    std::uint8_t ticks = 0;      ///< From the last `refile` to the end of her track.
  };
  struct Run {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  explicit Neighbours(float radius_m);

  void refile(const Bodies& bodies, std::span<const Intruder> intruders, TimeMs now_ms);
  /// Takes in a new move, leaving her in her cell.
  void update(std::uint32_t slot, const Track& track) {
    const std::uint32_t entry = entry_of(slot);
    if (entry == kNone) return;
    motions_[entry] = motion_of(track);
    details_[entry] = detail_of(slot, track);
    if (entry < starts_[kColumnsInSight - 1]) repeat(entry);
  }
  /// She is not seen until the next `refile`.
  void drop(std::uint32_t slot);

  /// Holds everyone within `sight_m` of a point, and others. Three motions can be read beyond the end of each.
  [[nodiscard]] std::array<Run, 2> around(Ref<Map> map, Vec2 at) const {
    const std::uint32_t first = cell(map, at - Vec2{sight_m_, sight_m_});
    const std::uint32_t second = (first + kRowStride) & mask_;
    return {{{starts_[first], starts_[first + kColumnsInSight]}, {starts_[second], starts_[second + kColumnsInSight]}}};
  }

  // Each starts to fetch what the next, or `around` or `update`, will read.
  void prefetch_cells(Ref<Map> map, Vec2 at) const {
    const std::uint32_t first = cell(map, at - Vec2{sight_m_, sight_m_});
    for (const std::uint32_t row : {first, (first + kRowStride) & mask_}) {
      prefetch(&starts_[row], kColumnsInSight * sizeof row);
    }
  }
  void prefetch_around(Ref<Map> map, Vec2 at) const {
    for (const Run& run : around(map, at)) {
      prefetch(&motions_[run.first], 4 * sizeof(Motion));
      prefetch(details_.data() + run.first, 2 * sizeof(Detail));
    }
  }
  void prefetch_slot(std::uint32_t slot) const {
    if (slot < entries_.size()) prefetch(&entries_[slot], 1);
  }
  void prefetch_entry(std::uint32_t slot) const {
    if (entry_of(slot) == kNone) return;
    prefetch(&motions_[entry_of(slot)], 1);
    prefetch(&details_[entry_of(slot)], sizeof(Detail));
  }

  [[nodiscard]] float sight_m() const { return sight_m_; }
  /// The radius of the widest body or player.
  [[nodiscard]] float widest_m() const { return widest_m_; }
  [[nodiscard]] float age_s(TimeMs now_ms) const { return static_cast<float>(now_ms - filed_ms_) * 0.001F; }
  [[nodiscard]] std::uint32_t entry_of(std::uint32_t slot) const {
    return slot < entries_.size() ? entries_[slot] : kNone;
  }
  [[nodiscard]] const Motion* motions() const { return motions_.data(); }
  [[nodiscard]] const Detail* details() const { return details_.data(); }

 private:
  /// A row is as high as a look is wide, and a look covers this many of its cells.
  static constexpr std::uint32_t kColumnsInSight = 5;
  static constexpr std::uint32_t kRowStride = 1237;
  static constexpr std::uint32_t kMapStride = 40'507;

  [[nodiscard]] std::uint32_t cell(Ref<Map> map, Vec2 at) const {
    // The offset makes the cast round down.
    const auto whole = [](float cells) {
      return static_cast<std::uint32_t>(static_cast<std::int64_t>(double{cells} + 0x1p32));
    };
    return (whole(at.x * columns_per_m_) + whole(at.z * rows_per_m_) * kRowStride + map.number * kMapStride) & mask_;
  }
  [[nodiscard]] Motion motion_of(const Track& track) const {
    return {flat(track.at) - flat(track.velocity_m_s) * track.left_s(filed_ms_), flat(track.velocity_m_s)};
  }

  [[nodiscard]] Detail detail_of(std::uint32_t slot, const Track& track) const {
    const auto span_ms = static_cast<std::uint32_t>(std::clamp<TimeMs>(track.until_ms - filed_ms_, 0, 255 * kTickMs));
    return {track.at.y, track.map, slot, track.intent, static_cast<std::uint8_t>(span_ms / kTickMs)};
  }
  /// The first few cells are listed again after the last, so that no run has to wrap.
  void repeat(std::uint32_t entry);

  float radius_m_;
  float widest_m_ = 0;
  float sight_m_;
  float rows_per_m_;
  float columns_per_m_;
  std::uint32_t mask_ = 0;
  TimeMs filed_ms_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<Motion> motions_;
  std::vector<Detail> details_;
  std::vector<std::uint32_t> entries_;  ///< By slot.
  std::vector<std::uint32_t> cells_;
};

}  // namespace burgh::live
