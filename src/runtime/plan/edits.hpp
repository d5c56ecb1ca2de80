#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/lot_records.hpp"
#include "runtime/plan/plan.hpp"
#include "runtime/state/row.hpp"

namespace burgh {

class PileIndex;
class Roads;

/// What the game wants of a resident until it says otherwise.
struct Override {
  Deviation::Order order = Deviation::Order::kNone;  ///< None releases her.
  Spot target;                                       ///< For put, send and taken.
  Ref<Place> place;                                  ///< The named place at `target`.
  std::optional<float> yaw;
  std::string doing;
  bool away = false;   ///< She is out of sight once she is there.
  std::string leader;  ///< For follow: a resident's id or a player's.
  bool leader_is_player = false;
};

/// Stored state that a pack has no room for.
struct Misfit {
  std::string resident;
  std::string player;  ///< Empty for everyone's view.
  std::string cause;
};

/// Every way to change a plan's deviations. An edit alters nothing before its own moment, and folds old ones away.
/// `player` is empty for everyone's view.
class Edits {
 public:
  explicit Edits(Plan& plan) : plan_(&plan) {}

  /// Whoever takes the changes clears `touched`, and edits nothing else.
  [[nodiscard]] Deviations& deviations() { return plan_->overlay_.deviations(); }
  /// Replaces all the deviations. What does not fit the pack's ground is dropped, and a newcomer who does not is kept
  /// for a later pack.
  std::vector<Misfit> restore(Deviations deviations);
  /// The same for the rows that are deviations, which have been checked, and those that erase a player or everything.
  /// Only what was planned from them is dropped.
  std::vector<Misfit> take_in(std::span<const Row> rows);

  /// `from_ms` may lie ahead of `now_ms`, and is `-kNever` for all time.
  void set_fact(Ref<Fact> fact, double value, TimeMs from_ms, TimeMs now_ms);

  /// Keeps her standing in conversation until a moment, turned towards `face`. A later call renews or shortens the
  /// stop, so `until_ms == time_ms` ends it. It is in the player's own view only if he has one of her.
  void hold(Ref<Resident> resident, std::string_view player, TimeMs time_ms, TimeMs until_ms, std::optional<Vec3> face);

  void set_override(Ref<Resident> resident, std::string_view player, const Override& wanted, TimeMs from_ms,
                    TimeMs now_ms);
  [[nodiscard]] bool is_followed(std::string_view player) const;
  /// Tells those who follow a player where he is, if that is further than `slack_m` from where they last knew him.
  void lead(std::string_view player, Spot spot, float slack_m, TimeMs now_ms);
  /// Drops every override in a player's own view.
  void forget_player(std::string_view player);

  [[nodiscard]] Result<Ref<Resident>> add(const Newcomer& newcomer);
  [[nodiscard]] Result<void> remove(Ref<Resident> newcomer);

  /// Empty for nobody.
  [[nodiscard]] std::string_view owner(Ref<Lot> lot);
  /// A lot that changes hands loses its people.
  void set_owner(Ref<Lot> lot, const std::string& player);
  /// Takes away all of a player's lots, and those that the pack no longer has.
  void disown(const std::string& player);
  /// Adds someone to her `lot`, and gives her an id.
  [[nodiscard]] Result<Ref<Resident>> place(Newcomer placed);
  [[nodiscard]] Result<void> move(Ref<Resident> resident, const Newcomer& placed);

  /// Gives the pile's number. `spot` is on the ground.
  std::uint64_t drop_pile(Spot spot, std::span<const Goods> goods, TimeMs now_ms);
  /// Fails unless it is on the ground.
  [[nodiscard]] Result<std::vector<Goods>> take_pile(std::uint64_t number, TimeMs now_ms);
  /// Takes from the line at that price, or else from the cheapest that has enough, and gives the price.
  [[nodiscard]] Result<double> take_stock(std::string_view shop, std::string_view item, std::optional<double> price,
                                          std::uint64_t count, TimeMs now_ms);
  /// It lasts until the next edit.
  [[nodiscard]] const PileIndex& pile_index();

 private:
  friend class Errands;
  using List = std::vector<Deviation>;

  [[nodiscard]] Viewed key(Ref<Resident> resident, std::string_view player) const;
  /// A deviation that changes nothing: where she is at that moment, in that view, and what she is under.
  [[nodiscard]] Deviation anchor(Ref<Resident> resident, std::string_view player, TimeMs time_ms);
  /// The same, going by the moment before, for when a seek to this very moment starts afresh.
  [[nodiscard]] Deviation anchor_on_arrival(Ref<Resident> resident, std::string_view player, TimeMs time_ms);
  void insert(Ref<Resident> resident, std::string_view player, const Deviation& deviation);
  /// Replaces a list, and tells the overlay and the caches.
  void store(Ref<Resident> resident, const Viewed& key, List list);
  /// The second half of that, for a list that was changed where it lies.
  void stored(Ref<Resident> resident, const Viewed& key);
  /// Empty if there is none. The reference lasts until the next edit.
  [[nodiscard]] const List& list(const Viewed& key);

  /// Whether a row has an id that the pack has since changed.
  [[nodiscard]] bool is_renamed(const Row& row) const;
  void admit(const Newcomer& newcomer, std::vector<Misfit>& misfits);
  void take_in_newcomers(std::span<const Row> rows, std::vector<Misfit>& misfits);
  /// Fits a list that has come from elsewhere, or has gone, to the ground, and tells the overlay and the caches.
  void fit(const Viewed& key, std::vector<Misfit>& misfits);

  void erase_deviations(const std::string& resident_id);
  /// Removes a newcomer, even one who is waiting for another pack.
  void discard(const std::string& newcomer_id);
  /// Discards those whom a patch left out and for whom the lot now has no room. They would otherwise take someone's
  /// place in a later pack, or a freed one in only those worlds that are loaded afterwards.
  void drop_crowded_out(Ref<Lot> lot);
  /// Drops the deed and the people that are stored under one of a lot's ids.
  void vacate(const std::string& lot_id);

  /// Deviations that lie ahead say where she would have been. These bring them up to date with a change before them.
  void refresh_after(Ref<Resident> resident, TimeMs time_ms);
  void refresh_all_after(TimeMs time_ms);
  void anchor_readers(Ref<Fact> fact, TimeMs time_ms, TimeMs now_ms);
  /// The personas whose schedules, doors or places name a fact, in order.
  [[nodiscard]] const std::vector<Ref<Persona>>& heeding(Ref<Fact> fact);

  [[nodiscard]] Roads& roads();
  /// Each plans errands again from a moment: those of some wayfarers, all, or those that an edit may have altered.
  void plan_errands(std::span<const Ref<Resident>> wayfarers, TimeMs from_ms, TimeMs now_ms);
  void plan_all_errands(TimeMs from_ms, TimeMs now_ms);
  void reconsider(Ref<Resident> resident, TimeMs from_ms, TimeMs now_ms);
  void reconsider(Ref<Fact> fact, TimeMs from_ms, TimeMs now_ms);
  /// The same after a change of pack or of people, which comes with no time of its own.
  void fit_errands(TimeMs now_ms);
  /// Moves the piles that have been delivered into their shops' stock.
  void fold_loot(TimeMs now_ms);

  void fold(Ref<Fact> fact, FactHistory& history, TimeMs now_ms);
  void fold(const Viewed& key, TimeMs now_ms);
  /// Folds a few lists, others each time, so that all are reached in the end.
  void sweep(TimeMs now_ms);

  Plan* plan_;
  TimeMs latest_ms_ = -kNever;      ///< No resident's deviation begins later.
  std::vector<bool> minded_;        ///< The facts that free time reads.
  std::set<std::string> left_out_;  ///< Newcomers who have been reported not to fit.
  std::vector<std::vector<Ref<Persona>>> heeding_;
  std::shared_ptr<Roads> roads_;  ///< These two are made when they are first needed.
  std::shared_ptr<const PileIndex> pile_index_;
};

}  // namespace burgh
