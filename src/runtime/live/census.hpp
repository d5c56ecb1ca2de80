#pragma once

#include <cstdint>
#include <vector>

#include "runtime/live/body.hpp"
#include "runtime/plan/plan.hpp"
#include "runtime/plan/reach_index.hpp"

namespace burgh::live {

/// Decides who has a body.
class Census {
 public:
  Census(Plan& plan, const ReachIndex& index, Scene& scene) : plan_(&plan), index_(&index), scene_(&scene) {}

  /// After the settings, the roster or the list of observers has changed.
  void start_afresh() {
    stale_ = true;
    coming_.clear();
  }
  /// After her plan has changed, which may bring her anywhere.
  void note(Ref<Resident> resident);
  void note_everyone() { stale_ = true; }

  /// `slots` has each resident's slot, or `kNone`.
  void take(const Bodies& bodies, const std::vector<std::uint32_t>& slots, TimeMs now_ms);
  /// The slots of those who are to lose their bodies.
  [[nodiscard]] const std::vector<std::uint32_t>& leaving() const { return leaving_; }
  /// Takes the most deserving of those who are to get one; none when there are no more.
  [[nodiscard]] Ref<Resident> next_to_come();

 private:
  struct Ranked {
    float distance_m = 0;
    std::uint32_t number = 0;

    auto operator<=>(const Ranked&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is the compiler's
  };
  struct Watcher {
    Spot spot;
    bool has_height = true;
  };

  void list_candidates();
  [[nodiscard]] bool has_claim(const Persona& persona) const;
  /// From the nearest observer. It is negative for someone who has a body wherever she is.
  [[nodiscard]] float distance_m(Ref<Resident> resident, Spot spot) const;
  void keep_to_cap();

  Plan* plan_;
  const ReachIndex* index_;
  Scene* scene_;
  bool stale_ = true;
  std::vector<Watcher> watchers_;
  std::vector<Spot> listed_from_;
  std::vector<std::string> zones_;
  std::vector<Ref<Resident>> candidates_;
  std::vector<bool> claims_;  ///< By resident: she is `keepalive`, or is seen from an observer's zone.
  std::vector<Ranked> coming_;
  std::vector<Ranked> staying_;
  std::vector<std::uint32_t> leaving_;
};

}  // namespace burgh::live
