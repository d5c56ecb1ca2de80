#pragma once

#include <optional>
#include <vector>

#include "runtime/plan/free/keyframes.hpp"

namespace burgh::leisure {

/// One walk, and the stay at its end.
struct Visit {
  Bid bid;
  Berth from;
  Berth to;  ///< The bid's, or the outside of its door.
  TimeMs set_off_ms = 0;
  TimeMs earliest_ms = -kNever;  ///< She dawdles so as not to be there sooner.
  TimeMs arrive_ms = 0;          ///< By the table. The real path gets her there no later.
  TimeMs due_ms = 0;             ///< When she means to leave.
  TimeMs spoilt_ms = kNever;     ///< When she notices that a fact has spoilt the place.
  TimeMs leave_ms = 0;
  bool to_door = false;
  bool through_door = false;  ///< The walk begins with the bid's door.
  bool alongside = false;     ///< She walks with her companion, and not merely to her.
};

/// The visits between two keyframes, one after another. Each is chosen with the facts as they are when it begins, and
/// leaves her time to reach the second keyframe.
class Itinerary {
 public:
  /// It starts at the keyframe before `time_ms`. `notes`, if any, hold the options behind the present visit.
  Itinerary(const Idler& her, TimeMs time_ms, std::vector<Bid>* notes);

  [[nodiscard]] const Visit& visit() const { return visit_; }
  [[nodiscard]] const Mind& mind() const { return mind_; }
  [[nodiscard]] const Due& due() const { return due_; }
  [[nodiscard]] const Keyframes::Pair& keyframes() const { return keyframes_; }
  [[nodiscard]] TimeMs start_ms() const { return keyframes_.start.time_ms; }
  [[nodiscard]] TimeMs end_ms() const { return keyframes_.end.time_ms; }

  /// Moves to the next visit, which may be to `company`.
  void next(const Bid* company = nullptr);
  /// Says of the present visit, which is to company, when the companion really moves on.
  void keep_company(bool alongside, TimeMs leave_ms);

 private:
  void begin(const Bid& bid, const Berth& to, TimeMs travel_ms);
  void act_on(const Bid& bid, TimeMs travel_ms, TimeMs chosen_ms);
  [[nodiscard]] bool pass_door();
  void head_for_keyframe();

  const Idler& her_;
  std::vector<Bid>* notes_;
  Keyframes all_;
  Keyframes::Pair keyframes_;
  Bid last_;
  Due due_;
  Mind mind_;
  Visit visit_;
};

/// Whether she may seek company between these keyframes. Nobody may twice running, and nobody is followed while she
/// may, so two cannot wait on each other, and planning one never means planning more than one other.
[[nodiscard]] bool seeks_company(const Idler& her, const Keyframes::Pair& keyframes);

}  // namespace burgh::leisure
