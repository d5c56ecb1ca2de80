#pragma once

// Keeps players' memory right when the town has been patched since it was saved.

#include <optional>
#include <vector>

#include "runtime/pack/talk_records.hpp"
#include "runtime/world/players.hpp"
#include "runtime/world/running_town.hpp"

namespace burgh {

class Renames {
 public:
  explicit Renames(RunningTown& town) : town_(town) {}

  /// Moves what is kept under former names to today's. What the pack does not know stays as it is.
  void follow(Player& player);
  void follow_leases(Players& players) const;
  [[nodiscard]] std::string_view current_id(std::string_view resident_id) const;

 private:
  /// Those with a `was:`.
  const std::vector<Ref<Topic>>& renamed_topics();
  void follow_topics(Player& player, const std::string& resident_id);

  RunningTown& town_;
  std::optional<std::vector<Ref<Topic>>> renamed_topics_;
};

/// Notes the `once` answers of each topic in which the player has spent one, so that `follow` knows them reworded.
void note_once_answers(const Pack& pack, Ref<Script> script, Acquaintance& acquaintance);

}  // namespace burgh
