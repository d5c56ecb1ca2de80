#include "server/story/asking.hpp"

#include <algorithm>

#include "server/story/story.hpp"

namespace burgh::server {
namespace {

void expect_key(std::string_view part, std::string_view key, std::initializer_list<std::string_view> keys) {
  if (std::ranges::count(keys, key) != 0) return;
  std::string message = std::string(part) + " has the key \"" + std::string(key) + "\", and may only have";
  for (const std::string_view known : keys) message.append(" ").append(known).append(",");
  message.pop_back();
  bad_request(std::move(message));
}

}  // namespace

Refusal refusal_for(const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const StoreError&) {
    // Its own words name hosts and files, which are no business of a player's.
    return {503, "store-unavailable", "the database cannot be used now; the server's log says why"};
  } catch (...) {
    return current_refusal();
  }
}

Job answering_job(const Responder& responder, const std::shared_ptr<Response>& response, DeskWork work) {
  Job job;
  job.run = [response, work = std::move(work)](Desk& desk) { *response = work(desk); };
  job.done = [response, responder](const std::exception_ptr& fault) {
    fault ? responder.refuse(refusal_for(fault)) : responder.send(std::move(*response));
  };
  return job;
}

void answer_after_writing(Keeper& keeper, const Responder& responder, std::string player, DeskWork work) {
  Job job = answering_job(responder, std::make_shared<Response>(), std::move(work));
  job.player = std::move(player);
  keeper.submit(std::move(job));
}

void answer_after_reading(Keeper& keeper, const Responder& responder, std::string player, DeskWork work) {
  Job job = answering_job(responder, std::make_shared<Response>(), std::move(work));
  job.player = std::move(player);
  job.writes = false;
  keeper.submit(std::move(job));
}

JsonValue body_with(const Request& request, std::initializer_list<std::string_view> keys) {
  if (!request.query.empty()) bad_request("this route takes a JSON body, and no query");
  JsonValue body = JsonValue::parse(request.body);
  refuse_other_keys(body, "the body", keys);
  return body;
}

void refuse_other_keys(const JsonValue& object, std::string_view what, std::initializer_list<std::string_view> keys) {
  for (const auto& [key, value] : object.members()) expect_key(what, key, keys);
}

void expect_query(const Request& request, std::initializer_list<std::string_view> keys) {
  if (!JsonValue::parse(request.body).members().empty()) bad_request("this route takes a query, and no body");
  for (std::string_view rest = request.query; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    if (!pair.empty()) expect_key("the query", pair.substr(0, pair.find('=')), keys);
  }
}

std::optional<std::int64_t> time_if_given(const JsonValue& value) {
  return value.given() ? std::optional(value.integer(-BURGH_TIME_LIMIT_MS, BURGH_TIME_LIMIT_MS)) : std::nullopt;
}

std::map<std::string, double, std::less<>> numbers_in(const JsonValue& object) {
  std::map<std::string, double, std::less<>> numbers;
  if (!object.given()) return numbers;
  for (const auto& [name, value] : object.members()) {
    if (name.find('\0') != std::string::npos) bad_request("a name holds a NUL");
    numbers[name] = value.is_boolean() ? static_cast<double>(value.boolean()) : value.number();
  }
  return numbers;
}

std::string required_text(const Request& request, std::string_view name) {
  std::optional<std::string> text = request.text(name);
  if (!text) bad_request(std::string(name) + " is missing");
  return std::move(*text);
}

burgh_spot spot_in(const JsonValue& body, const World& world) {
  return {body["position"].point(), body["map"].given() ? world.find_map(body["map"].text()) : 0};
}

Preferences::Preferences(const JsonValue& body) : language_(body["lang"].text_if_given()) {
  if (body["stand_in_clips"].given()) stand_in_clips_ = body["stand_in_clips"].boolean();
}

void Preferences::apply(World& world, const std::string& player) const {
  if (language_) world.set_language(player, *language_);
  if (stand_in_clips_) world.set_stand_in_clips(player, *stand_in_clips_);
}

GameValues game_values_in(const Request& request, const JsonValue& body) {
  if (body["game"].given() && request.caller.access != Access::kGame) {
    throw Refusal{403, "forbidden", "only the key may give `game` values"};
  }
  return numbers_in(body["game"]);
}

double read_game_value(void* user, const char* /*player*/, const char* name) {
  const GameValues& values = *static_cast<const GameValues*>(user);
  const auto found = values.find(name);
  return found == values.end() ? 0 : found->second;
}

std::vector<Argument> arguments_in(const JsonValue& object) {
  std::vector<Argument> arguments;
  if (!object.given()) return arguments;
  for (const auto& [name, value] : object.members()) {
    if (name.find('\0') != std::string::npos) bad_request("the name of an argument holds a NUL");
    arguments.push_back(value.is_number() ? Argument{name, {}, value.number()} : Argument{name, value.text()});
  }
  return arguments;
}

std::vector<burgh_field> fields_of(const std::vector<Argument>& arguments) {
  std::vector<burgh_field> fields;
  fields.reserve(arguments.size());
  for (const Argument& each : arguments) fields.push_back({each.name.c_str(), c_str_or_null(each.text), each.number});
  return fields;
}

void add_story_routes(Routes& routes, Keeper& keeper, ModelService& model, Ledger& ledger) {
  add_dialogue_routes(routes, keeper, model, ledger);
  add_model_routes(routes, keeper, model);
  add_lot_routes(routes, keeper);
  add_player_routes(routes, keeper);
  add_town_routes(routes, keeper);
}

}  // namespace burgh::server
