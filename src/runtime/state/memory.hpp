#pragma once

// What is remembered of one player. It holds names and hashes of names, never a pack's numbers, so it outlives packs.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/time.hpp"
#include "runtime/rules/gate.hpp"
#include "runtime/state/codec.hpp"
#include "runtime/state/row.hpp"

namespace burgh {

auto saved_fields(MaybeConst<Visits> auto& visits) {
  auto& [all, today, this_week, last_ms] = visits;
  return std::tie(all, today, this_week, last_ms);
}

/// What one resident remembers of the player.
class Acquaintance {
 public:
  static constexpr std::size_t kMostHeard = 40;

  /// The visits before one that would begin now.
  [[nodiscard]] Visits visits_before(const Clock& clock, TimeMs time_ms) const;
  /// Counts a visit, and gives those before it.
  Visits begin_visit(const Clock& clock, TimeMs time_ms);
  [[nodiscard]] bool met() const { return visits_.all > 0; }

  void hear(std::string_view topic_key, std::uint64_t answer_id);
  [[nodiscard]] bool heard(std::string_view topic_key) const;
  /// Among the answers of one topic, greater for one that was heard later, and 0 for one that is not remembered.
  [[nodiscard]] std::size_t freshness(std::uint64_t answer_id) const;

  /// An answer that is given once is remembered for good.
  void spend(std::uint64_t answer_id) { spent_.insert(answer_id); }
  [[nodiscard]] bool spent(std::uint64_t answer_id) const { return spent_.contains(answer_id); }

  [[nodiscard]] std::size_t spent_count() const { return spent_.size(); }

  [[nodiscard]] bool remembers(std::string_view topic_key) const;
  void rename_topic(std::string_view former_key, std::string_view key);

  /// The `once` answers that a topic had when one of them was spent. They tell a reworded answer from a new one.
  struct OnceAnswers {
    std::string topic;
    std::vector<std::uint64_t> ids;
  };

  std::vector<OnceAnswers> once_answers;
  std::string last_topic;  ///< A topic's key.
  std::string known_as;    ///< The player's name, once she has it.

 private:
  struct Heard {
    std::uint64_t topic = 0;
    std::vector<std::uint64_t> answers;  ///< The latest last.
  };

  friend class PlayerMemory;

  template <MaybeConst<Heard> T>
  friend auto saved_fields(T& heard) {
    return std::tie(heard.topic, heard.answers);
  }
  template <MaybeConst<Acquaintance> T>
  friend auto saved_fields(T& met) {
    return std::tie(met.visits_, met.heard_, met.spent_, met.once_answers, met.last_topic, met.known_as);
  }

  bool changed_ = false;
  Visits visits_;
  std::vector<Heard> heard_;  ///< The latest last.
  std::set<std::uint64_t> spent_;
};

/// The kept answer that holds the player's own name.
inline constexpr std::string_view kPlayerName = "@name";

class PlayerMemory {
 public:
  static constexpr std::size_t kMostFlags = 10'000;

  /// 0 when it is not set.
  [[nodiscard]] double flag(std::string_view name, TimeMs time_ms) const;
  /// From `until_ms` on, the flag has its last lasting value again.
  void set_flag(std::string_view name, double value, TimeMs until_ms = kNever);
  void add_to_flag(std::string_view name, double amount, TimeMs time_ms, TimeMs until_ms = kNever);
  /// Whether the flag is set already, or one more may be. Now and then it drops the values that have passed.
  [[nodiscard]] bool make_room_for_flag(std::string_view name, TimeMs now_ms);
  /// The rest of the name of each flag that starts so and lastingly is not 0.
  [[nodiscard]] std::vector<std::string> flags_under(std::string_view prefix) const;

  /// An answer that was kept in the player's own words; empty when there is none.
  [[nodiscard]] std::string_view kept(std::string_view name) const;
  void keep(std::string_view name, std::string_view words);

  [[nodiscard]] Acquaintance& acquaintance(std::string_view resident_id);
  /// An empty one for someone who has not been met.
  [[nodiscard]] const Acquaintance& recall(std::string_view resident_id) const;
  [[nodiscard]] bool has_met(std::string_view resident_id) const;

  /// The keywords, cleaned, that anyone has linked to.
  [[nodiscard]] const std::set<std::string, std::less<>>& learned() const { return learned_; }
  void learn(std::string_view keyword);

  [[nodiscard]] const std::map<std::string, Acquaintance, std::less<>>& acquaintances() const { return acquaintances_; }

  /// What is already kept under the new name wins.
  void rename_flag(const std::string& former, std::string_view name);
  void rename_acquaintance(const std::string& former_id, std::string_view id);

  /// Gives false, and changes nothing, for a kind of row that is not memory.
  [[nodiscard]] Result<bool> apply_row(const Row& row);
  void write_rows(Which which, RowSink& sink) const;
  [[nodiscard]] bool has_changes() const { return changed_; }
  void clear_changes();

 private:
  /// What has been done to a number since a host last took the changes.
  struct Edit {
    bool set = false;
    double added = 0;
  };

  struct Flag {
    double lasting = 0;
    double passing = 0;
    TimeMs until_ms = -kNever;  ///< When `passing` gives way to `lasting`.
    Edit lasting_edit;
    Edit passing_edit;

    [[nodiscard]] bool is_blank() const { return lasting == 0 && until_ms == -kNever; }
  };

  static void write_flag(std::string_view name, const Flag& flag, Which which, RowSink& sink);

  std::map<std::string, Flag, std::less<>> flags_;
  std::map<std::string, Acquaintance, std::less<>> acquaintances_;
  std::map<std::string, std::string, std::less<>> kept_;
  std::set<std::string, std::less<>> learned_;

  std::size_t flags_until_sweep_ = 0;  ///< How many more may be added before they are looked over.

  bool changed_ = false;
  std::set<std::string> newly_kept_;
  std::set<std::string> newly_learned_;
  std::set<std::string> renamed_acquaintances_;
};

}  // namespace burgh
