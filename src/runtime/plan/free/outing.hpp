#pragma once

#include <optional>
#include <vector>

#include "runtime/plan/free/itinerary.hpp"

namespace burgh::leisure {

/// Her itinerary, with whatever company she keeps in the course of it.
class Outing {
 public:
  /// Plans as far as the visit that holds `time_ms`.
  Outing(const Idler& her, TimeMs time_ms, std::vector<Bid>* notes = nullptr);
  Outing(const Outing&) = delete;
  Outing& operator=(const Outing&) = delete;
  ~Outing() = default;

  [[nodiscard]] const Visit& visit() const { return own_.visit(); }
  [[nodiscard]] const Mind& mind() const { return own_.mind(); }

 private:
  void step_sociably();
  /// Looks for a neighbour who is free now, and is not looking for company herself.
  void find_companion(TimeMs now_ms);
  [[nodiscard]] bool try_companion(Ref<Resident> resident, TimeMs now_ms);
  [[nodiscard]] Bid bid_for_company(TimeMs now_ms, bool alongside);

  const Idler& her_;
  Itinerary own_;
  Ref<Resident> companion_;
  std::optional<Idler> other_;
  std::optional<Itinerary> others_;
  int searches_ = 0;
  TimeMs parting_ms_ = kNever;  ///< When she will have had enough of it, once she has company.
  bool parted_ = false;
};

}  // namespace burgh::leisure
