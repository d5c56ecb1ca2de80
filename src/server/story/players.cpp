// The routes of a player's flags, and of all that is stored about a player.

#include <set>

#include "runtime/state/codec.hpp"
#include "server/http/json_writer.hpp"
#include "server/story/last_turn.hpp"
#include "server/story/receipts.hpp"

namespace burgh::server {
namespace {

using Names = std::set<std::string>;

Names names_of(const Desk& desk, std::initializer_list<std::string_view> kinds) {
  Names names;
  for (const auto& [key, row] : desk.rows) {
    if (std::ranges::count(kinds, row.kind()) != 0) names.emplace(row.name());
  }
  return names;
}

void write_flags(JsonWriter& json, const Desk& desk, const std::string& player, const Names& names) {
  json.key("flags").open_object();
  for (const std::string& name : names) json.key(name).number(desk.world.read_flag(player, name, desk.now_ms));
  json.close_object();
}

Names flags_that_are_set(const Desk& desk, const std::string& player) {
  Names names = names_of(desk, {"flag", "passing"});
  std::erase_if(names, [&](const std::string& name) {
    // That is how a `daily` answer is remembered, and no flag of the town's or the game's.
    return name.starts_with("@daily/") || desk.world.read_flag(player, name, desk.now_ms) == 0;
  });
  return names;
}

Response flags_response(const Desk& desk, const std::string& player, const Names& names) {
  JsonWriter json;
  write_flags(json.open_object(), desk, player, names);
  return {200, json.close_object().take()};
}

void get_flags(Keeper& keeper, const Request& request, const Responder& responder) {
  const std::string player = request.player(request.text("player"));
  answer_after_reading(keeper, responder, player, [player, flag = request.text("flag")](Desk& desk) {
    return flags_response(desk, player, flag ? Names{*flag} : flags_that_are_set(desk, player));
  });
}

void change_flags(Keeper& keeper, const Request& request, const Responder& responder) {
  const JsonValue body = body_with(request, {"player", "set", "add", "until_ms", "request_id"});
  const std::string player = request.player(body["player"].text_if_given());
  if (!body["set"].given() && !body["add"].given()) bad_request("give set, add or both");
  answer_once(keeper, request, responder, player,
              [player, until_ms = time_if_given(body["until_ms"]).value_or(BURGH_NEVER), set = numbers_in(body["set"]),
               add = numbers_in(body["add"])](Desk& desk) {
                Names names;
                for (const auto& [name, value] : set) {
                  desk.world.set_flag(player, *names.insert(name).first, value, desk.now_ms, until_ms);
                }
                for (const auto& [name, amount] : add) {
                  desk.world.add_to_flag(player, *names.insert(name).first, amount, desk.now_ms, until_ms);
                }
                return flags_response(desk, player, names);
              });
}

std::string to_hex(std::span<const std::byte> bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const std::byte byte : bytes) {
    text += kDigits[std::to_integer<std::size_t>(byte) / 16];
    text += kDigits[std::to_integer<std::size_t>(byte) % 16];
  }
  return text;
}

Response export_player(const std::string& player, Desk& desk) {
  JsonWriter json;
  json.open_object().key("format").integer(1).key("player").string(player);
  write_flags(json, desk, player, flags_that_are_set(desk, player));
  for (const auto& [key, kind] : {std::pair("met", "met"), {"learned", "learned"}, {"overridden", "resident"}}) {
    json.key(key).open_array();
    for (const std::string& name : names_of(desk, {kind})) json.string(name);
    json.close_array();
  }
  json.key("lots").open_array();
  for (const char* lot : desk.world.list_lots(player.c_str())) json.string(lot);
  json.close_array().key("kept").open_object();
  for (const auto& [key, row] : desk.rows) {
    std::string words;
    if (row.kind() == "kept" && decode(row.bytes, words)) json.key(row.name()).string(words);
  }
  const LastTurn last = read_last_turn(desk);
  json.close_object().key("last_reply").raw(last.reply.empty() ? "null" : last.reply);
  json.key("save_hex").string(to_hex(desk.world.save(player)));
  return {200, json.close_object().take()};
}

}  // namespace

void add_player_routes(Routes& routes, Keeper& keeper) {
  routes.add("GET", "/story/flags", Access::kPlayer, std::bind_front(get_flags, std::ref(keeper)));
  routes.add("POST", "/story/flags", Access::kGame, std::bind_front(change_flags, std::ref(keeper)));
  routes.add("GET", "/story/player", Access::kGame, [&keeper](const Request& request, const Responder& responder) {
    const std::string player = request.player(request.text("player"));
    answer_after_reading(keeper, responder, player, std::bind_front(export_player, player));
  });
  routes.add("DELETE", "/story/player", Access::kGame, [&keeper](const Request& request, const Responder& responder) {
    expect_query(request, {"player", "request_id"});
    const std::string player = request.player(request.text("player"));
    answer_once_for_town(keeper, request, responder, player, [player](Desk& desk) {
      desk.world.forget_player(player, desk.now_ms);
      return no_content();
    });
  });
}

}  // namespace burgh::server
