#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "runtime/plan/plan.hpp"

namespace burgh {

/// Where a wayfarer hands a pile over.
struct Counter {
  Ref<Resident> keeper;
  Spot spot;
  double walk_m = 0;  ///< From the pile.
};

/// Who could find a pile, and which shop could take it. It keeps only caches, which hold for one `signature`.
class Roads {
 public:
  explicit Roads(Plan& plan);

  /// Changes with the pack, and when a wayfarer or a general shop's keeper is added or removed.
  [[nodiscard]] static std::uint64_t signature(Plan& plan);
  [[nodiscard]] std::uint64_t made_for() const { return signature_; }

  /// The movement of a wayfarer; none for anyone else.
  [[nodiscard]] static Ref<Movement> travel(Plan& plan, Ref<Resident> resident);
  [[nodiscard]] const std::vector<Ref<Resident>>& wayfarers() const { return wayfarers_; }
  /// Whether the gate of a door or of a keeper reads it.
  [[nodiscard]] bool heeds(Ref<Fact> fact) const;

  /// Those whose trail passes within sight of a spot, and who can step over to it. It lasts until the next call.
  [[nodiscard]] const std::vector<Ref<Resident>>& passers(Spot pile);
  /// The closest general shop within reach that has its keeper at that moment. With none, `retry_ms` is when one may.
  [[nodiscard]] std::optional<Counter> closest_shop(Spot pile, TimeMs time_ms, TimeMs& retry_ms);

 private:
  struct Shop {
    Ref<Resident> keeper;
    Spot spot;
  };
  struct Prospect {
    std::vector<Ref<Resident>> passers;
    std::map<Ref<Resident>, std::optional<Counter>> counters;  ///< By keeper, as far as they have been needed.
  };

  [[nodiscard]] Prospect& prospect(Spot pile);
  [[nodiscard]] bool passes(Ref<Resident> wayfarer, Spot pile);
  [[nodiscard]] std::optional<Counter> counter_of(const Shop& shop, Spot pile);

  Plan* plan_;
  const Pack* pack_;
  std::uint64_t signature_;
  std::vector<Ref<Resident>> wayfarers_;
  std::vector<Shop> shops_;
  std::vector<Ref<Fact>> facts_;
  bool has_short_cuts_ = false;  ///< A link can make a walk shorter than the crow's flight.
  std::map<std::tuple<std::uint32_t, float, float, float>, Prospect> prospects_;
};

}  // namespace burgh
