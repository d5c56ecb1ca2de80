#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/plan/roster.hpp"
#include "runtime/state/deviations.hpp"

namespace burgh {

/// What the deviations ask of one resident at one moment, in one player's view.
struct Command {
  const Deviation* order = nullptr;  ///< The deviation whose order she is under, if any.
  const Deviation* hold = nullptr;   ///< The deviation whose conversation keeps her standing, if any.
  /// The latest deviation that says where she is, if any. A player's own outranks a shared one that follows it closely.
  const Deviation* origin = nullptr;
  TimeMs lag_ms = 0;
  TimeMs since_ms = -kNever;  ///< When the latest of her deviations began.
  TimeMs next_ms = kNever;    ///< When the next begins.
};

struct FactValue {
  double value = 0;
  TimeMs until_ms = kNever;  ///< When it next changes.
};

/// The deviations, tied by their names to one pack's facts and residents.
class Overlay {
 public:
  Overlay(const Pack& pack, const Roster& roster, TimeMs settle_ms);

  [[nodiscard]] Deviations& deviations() { return deviations_; }
  [[nodiscard]] const Deviations& deviations() const { return deviations_; }

  /// Ties everything anew, and moves what is stored under a former id to the present one.
  void link();
  /// After a fact's history has come into being.
  void link(Ref<Fact> fact);
  /// Ties all her lists, once she has joined the roster.
  void link(Ref<Resident> resident);
  /// After one list has come into being or been erased. `resident` is none if the town has nobody of that id.
  void link(Ref<Resident> resident, const Viewed& key);
  /// The lists of one player's own view.
  [[nodiscard]] std::vector<Viewed> keys_of(std::string_view player) const;

  [[nodiscard]] const std::string& viewer() const { return viewer_; }
  /// Gives those who have deviations of their own in the old view or the new.
  std::vector<Ref<Resident>> view_as(std::string_view player);

  [[nodiscard]] const FactHistory& history(Ref<Fact> fact) const;
  [[nodiscard]] FactValue fact(Ref<Fact> fact, TimeMs time_ms) const;
  [[nodiscard]] bool deviates(Ref<Resident> resident) const { return lists_.contains(resident); }
  [[nodiscard]] Command command(Ref<Resident> resident, TimeMs time_ms) const;
  /// Everyone who has deviations in any view, in order.
  [[nodiscard]] std::vector<Ref<Resident>> deviants() const;

 private:
  using List = std::vector<Deviation>;
  /// By player, with everyone's under "".
  using Lists = std::map<std::string, const List*, std::less<>>;

  void rename();

  const Pack* pack_;
  const Roster* roster_;
  TimeMs settle_ms_;
  Deviations deviations_;
  std::vector<const FactHistory*> facts_;
  std::map<Ref<Resident>, Lists> lists_;
  /// By player, the ids that have a list in that view, and whose they are.
  std::map<std::string, std::map<std::string, Ref<Resident>>, std::less<>> personal_;
  std::string viewer_;
};

}  // namespace burgh
