#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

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

/// Asks for records to be on their way from memory. A cold seek is mostly waiting for them, one after another.
template <class T>
void prefetch([[maybe_unused]] std::span<const T> records) {
#if defined(__GNUC__)
  constexpr std::size_t kLine = 64;
  constexpr std::size_t kMostBytes = 32 * kLine;
  const std::span<const std::byte> bytes = std::as_bytes(records);
  for (std::size_t at = 0; at < std::min(bytes.size(), kMostBytes); at += kLine) __builtin_prefetch(&bytes[at]);
#endif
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
  /// One of its perches, counting round and round.
  [[nodiscard]] Berth berth(std::uint32_t mark, std::uint64_t number) const;
  [[nodiscard]] Spot spot(const Berth& berth) const { return {site(berth.mark).spot.map, berth.at}; }

  [[nodiscard]] Distance between(std::uint32_t from, std::uint32_t to) const {
    const bool listed = from < landmarks_.size() && to < landmarks_.size();
    return listed ? distances_[from * landmarks_.size() + to] : Distance{};
  }
  /// No less than `path` takes at that pace; `kNever` if every way has a door that can be shut.
  [[nodiscard]] TimeMs travel_ms(const Berth& from, const Berth& to, float pace_m_s) const;
  /// `traveller` is the one that the haunt was surveyed for.
  [[nodiscard]] Path path(const Pack& town, Navigator& navigator, const Traveller& traveller, const Berth& from,
                          const Berth& to) const;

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
