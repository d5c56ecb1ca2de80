#pragma once

// What stands between a language model and the town. It never calls one: the host does.

#include <optional>
#include <string_view>

#include "runtime/state/model_use.hpp"
#include "runtime/talk/model/prompt.hpp"

namespace burgh {

/// What a model gave.
struct Generated {
  std::string_view text;
  std::string_view verb;  ///< Empty for none.
};

/// Lasts for one turn.
class Fence {
 public:
  Fence(const ModelUse& by_town, const ModelUse& by_player) : by_town_(&by_town), by_player_(&by_player) {}

  /// For a line that she does not know. True if it goes to the model, and then there is a `prompt`, which the caller
  /// charges to both budgets.
  [[nodiscard]] bool lets_out(Turn& turn, std::string_view line);
  /// Makes it her reply if it passes. Otherwise nothing is said or changed.
  [[nodiscard]] bool lets_in(Turn& turn, const std::optional<Generated>& generated);

  std::optional<Prompt> prompt;
  const char* stopped = nullptr;  ///< Why a companion gives her ordinary reply, in the words of burgh.h.

 private:
  bool stop(const char* why);

  const ModelUse* by_town_;
  const ModelUse* by_player_;
};

}  // namespace burgh
