#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "runtime/core/prefetch.hpp"
#include "runtime/nav/navigator.hpp"
#include "runtime/pack/leisure_records.hpp"

namespace burgh::leisure {

/// A place draws people from this many leashes away, as the crow flies. Strolls end within one.
inline constexpr float kDrawInLeashes = 1.5F;

/// A spot to stand on, tied to a landmark.
struct Berth {
  std::uint32_t mark = 0;
  Vec3 at;
  float yaw = 0;
  float out_m = 0;               ///< The walk from the landmark.
  const Perch* perch = nullptr;  ///< If it is one.
};

/// A cold seek is mostly waiting for records, one after another.
template <class T>
void prefetch_start(std::span<const T> records) {
  constexpr std::size_t kMostBytes = 2048;
  prefetch(records.data(), std::min(records.size_bytes(), kMostBytes));
}

/// A haunt, read in place from the pack that holds it.
class Grounds {
 public:
  static constexpr std::uint32_t kCentre = 0;

  Grounds(const Pack& pack, Ref<Haunt> haunt);

  [[nodiscard]] const Pack& pack() const { return *pack_; }
  [[nodiscard]] const Haunt& haunt() const { return *haunt_; }
  /// The landmarks from 1 are places, and those from `first_stroll` the ends of strolls.
  [[nodiscard]] std::uint32_t places() const { return places_; }
  [[nodiscard]] std::uint32_t first_stroll() const { return 1 + places_; }
  [[nodiscard]] std::uint32_t strolls() const { return strolls_; }

  [[nodiscard]] const Site& site(std::uint32_t mark) const {
    return (*pack_)[mark < landmarks_.size() ? landmarks_[mark].site : Ref<Site>()];
  }
  [[nodiscard]] bool indoors(std::uint32_t mark) const {
    return mark < landmarks_.size() && landmarks_[mark].indoors != 0;
  }
  [[nodiscard]] std::optional<std::uint32_t> mark_of(const Site& site) const;

  /// The landmark's own spot.
  [[nodiscard]] Berth berth(std::uint32_t mark) const { return {mark, site(mark).spot.at}; }
  /// One of its perches, counting round and round; null if it has none.
  [[nodiscard]] const Perch* perch(std::uint32_t mark, std::uint64_t number) const {
    const std::span<const Perch> perches = (*pack_)[site(mark).perches];
    return perches.empty() ? nullptr : &perches[number < perches.size() ? number : number % perches.size()];
  }
  [[nodiscard]] Berth berth(std::uint32_t mark, std::uint64_t number) const {
    const Perch* on = perch(mark, number);
    return on == nullptr ? berth(mark) : Berth{mark, on->at, on->yaw, on->out_m, on};
  }
  void prefetch_perch(std::uint32_t mark, std::uint64_t number) const {
    if (const Perch* on = perch(mark, number)) prefetch(on, sizeof(Perch));
  }
  [[nodiscard]] Spot spot(const Berth& berth) const { return {site(berth.mark).spot.map, berth.at}; }

  [[nodiscard]] Distance between(std::uint32_t from, std::uint32_t to) const {
    const bool listed = from < landmarks_.size() && to < landmarks_.size();
    return listed ? distances_[from * landmarks_.size() + to] : Distance{};
  }
  /// No less than `find_path`'s takes at that pace; `kNever` if every way has a door that can be shut.
  [[nodiscard]] TimeMs travel_ms(const Berth& from, const Berth& to, float pace_m_s) const;
  /// Replaces `path`. `traveller` is the one that the haunt was surveyed for.
  void find_path(const Pack& town, Navigator& navigator, const Traveller& traveller, const Berth& from, const Berth& to,
                 Path& path) const;

 private:
  const Pack* pack_;
  const Haunt* haunt_;
  std::span<const Landmark> landmarks_;
  std::span<const Distance> distances_;
  std::uint32_t places_ = 0;
  std::uint32_t strolls_ = 0;
};

/// Someone who keeps to ways that no gate can shut to her persona.
[[nodiscard]] Traveller unhindered(const Pack& town, Ref<Persona> persona);

/// The length of a path, with enough to spare for rounding each step up to a millisecond.
[[nodiscard]] float ample_length_m(const Pack& town, std::span<const PathPoint> path);

/// The path that a `Distance` measures. One without links serves both ways.
[[nodiscard]] std::optional<Path> way_between(Navigator& navigator, const Traveller& traveller, Spot from, Spot to);
/// Whether `way_between` finds the way from `from` to `to` itself, before the other.
[[nodiscard]] bool comes_first(Spot from, Spot to);
[[nodiscard]] bool has_link(const Path& path);

}  // namespace burgh::leisure
