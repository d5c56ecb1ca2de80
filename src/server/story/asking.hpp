#pragma once

// What the routes that go through the keeper share.

#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/http/json_value.hpp"
#include "server/http/routes.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server {

class Ledger;
class ModelService;

using DeskWork = std::function<Response(Desk&)>;

/// Runs `work` on the keeper's thread, and sends its response once its changes are durable. What it throws is the
/// answer in its place, and undoes them. `player` is empty for none.
void answer_after_writing(Keeper& keeper, const Responder& responder, std::string player, DeskWork work);
/// The same for work that changes nothing.
void answer_after_reading(Keeper& keeper, const Responder& responder, std::string player, DeskWork work);

/// A job that leaves what `work` gives in `response`, and sends that when it is done.
[[nodiscard]] Job answering_job(const Responder& responder, const std::shared_ptr<Response>& response, DeskWork work);
/// What a client is told of a job's fault.
[[nodiscard]] Refusal refusal_for(const std::exception_ptr& fault);

/// A request's body. A key that is not one of these is refused, since a mistyped one would be taken for a default.
[[nodiscard]] JsonValue body_with(const Request& request, std::initializer_list<std::string_view> keys);
/// The same check for a part of a body, which `what` names.
void refuse_other_keys(const JsonValue& object, std::string_view what, std::initializer_list<std::string_view> keys);
/// The same for a `DELETE` where a `player` who went unread would widen what it does.
void expect_query(const Request& request, std::initializer_list<std::string_view> keys);
[[nodiscard]] std::optional<std::int64_t> time_if_given(const JsonValue& value);
/// The members of an object that may be missing. `true` is 1 and `false` is 0.
[[nodiscard]] std::map<std::string, double, std::less<>> numbers_in(const JsonValue& object);
/// A value of the query that must be there.
[[nodiscard]] std::string required_text(const Request& request, std::string_view name);
/// From the body's `position` and `map`.
[[nodiscard]] burgh_spot spot_in(const JsonValue& body, const World& world);

/// A body's `lang` and `stand_in_clips`, which hold from then on.
class Preferences {
 public:
  explicit Preferences(const JsonValue& body);
  void apply(World& world, const std::string& player) const;

 private:
  std::optional<std::string> language_;
  std::optional<bool> stand_in_clips_;
};

/// The values of `game.NAME`.
using GameValues = std::map<std::string, double, std::less<>>;
/// From the body's `game`, which only the key may give.
[[nodiscard]] GameValues game_values_in(const Request& request, const JsonValue& body);
/// For a turn whose `user` is a `GameValues`.
double read_game_value(void* user, const char* player, const char* name);

/// Of a cue or an event.
struct Argument {
  std::string name;
  std::optional<std::string> text;
  double number = 0;
};

/// The members of an object that may be missing.
[[nodiscard]] std::vector<Argument> arguments_in(const JsonValue& object);
/// They point into `arguments`.
[[nodiscard]] std::vector<burgh_field> fields_of(const std::vector<Argument>& arguments);

inline const char* c_str_or_null(const std::optional<std::string>& text) {
  return text ? text->c_str() : nullptr;
}

void add_dialogue_routes(Routes& routes, Keeper& keeper, ModelService& model, Ledger& ledger);
void add_model_routes(Routes& routes, Keeper& keeper, ModelService& model);
void add_lot_routes(Routes& routes, Keeper& keeper);
void add_player_routes(Routes& routes, Keeper& keeper);
void add_town_routes(Routes& routes, Keeper& keeper);

}  // namespace burgh::server
