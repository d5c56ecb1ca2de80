// The routes of a conversation.

#include "runtime/core/hash.hpp"
#include "runtime/state/codec.hpp"
#include "server/http/json_writer.hpp"
#include "server/ledger/ledger_routes.hpp"
#include "server/story/asking.hpp"
#include "server/story/consultation.hpp"
#include "server/story/last_turn.hpp"
#include "server/story/reply_json.hpp"

namespace burgh::server {
namespace {

constexpr std::int64_t kGreatestSeq = std::int64_t{1} << 53;

using Speak = std::function<const burgh_reply&(World&, const burgh_turn&)>;

/// A request for one turn. It is read on a worker's thread and taken on the keeper's.
struct AskedTurn {
  explicit AskedTurn(const Request& request)
      : body(JsonValue::parse(request.body)),
        player(request.player(body["player"].text_if_given())),
        name(body["name"].text_if_given()),
        preferences(body) {
    if (body["seq"].given()) need_seq();
    game = game_values_in(request, body);
  }

  void need_seq() { seq = body["seq"].integer(0, kGreatestSeq); }
  void need_position() const { std::ignore = body["position"].point(); }
  /// What makes a later request the same one. The position is left out, since a client that tries again has moved.
  void identify(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) hash = combine(hash, hash_text(word));
  }

  JsonValue body;
  std::string player;
  std::optional<std::string> name;
  Preferences preferences;
  std::optional<std::int64_t> seq;
  std::optional<std::string> npc_id;
  GameValues game;
  std::uint64_t hash = 0;
  Speak speak;
  std::optional<std::string> line;       ///< Of a `say`.
  Consultation* consultation = nullptr;  ///< Takes the line in place of `speak`. It holds this request.
  bool is_players = false;               ///< A line or a choice, which the miss ledger counts.
  std::optional<HeardLine> heard;
};

void note_heard(AskedTurn& asked, const Desk& desk, burgh_resident speaker, const burgh_turn& turn,
                const burgh_reply& reply) {
  HeardLine& heard = asked.heard.emplace(desk.world, speaker, turn, asked.line.value_or(""), reply);
  const auto known_as = desk.rows.find("kept/@name");
  if (std::string name; known_as != desk.rows.end() && decode(known_as->second.bytes, name)) {
    heard.names.push_back(std::move(name));
  }
}

Response take_turn(AskedTurn& asked, Desk& desk) {
  LastTurn last = read_last_turn(desk);
  if (asked.seq && *asked.seq != last.seq) {
    if (*asked.seq + 1 == last.seq && asked.hash == last.request) return {200, std::move(last.reply)};
    throw Refusal{409, "wrong-seq",
                  "seq is " + std::to_string(*asked.seq) + ", but the last reply had " + std::to_string(last.seq)};
  }
  World& world = desk.world;
  asked.preferences.apply(world, asked.player);
  burgh_turn turn{.player = asked.player.c_str(),
                  .time_ms = desk.now_ms,
                  .name = asked.name ? asked.name->c_str() : nullptr,
                  .game_value = read_game_value,
                  .user = &asked.game};
  burgh_spot position{};
  if (asked.body["position"].given()) turn.position = &(position = spot_in(asked.body, world));
  const std::optional<burgh_resident> speaker =
      asked.npc_id ? turn.resident = world.find_resident(*asked.npc_id) : world.talking_to(asked.player);
  // An exchange can be settled after the conversation has ended.
  if (speaker) last.npc_id = world.describe(*speaker).id;

  const burgh_reply* given = asked.consultation != nullptr
                                 ? asked.consultation->say(desk, turn, *asked.line, asked.hash, last)
                                 : &asked.speak(world, turn);
  if (given == nullptr) return {Consultation::kNoReplyYet};
  const burgh_reply& reply = *given;
  last.with_model = {};
  if (asked.is_players && speaker) note_heard(asked, desk, *speaker, turn, reply);
  JsonWriter json;
  write_reply_members(json.open_object(), reply);
  json.key("npc_name").string(world.name_for(asked.player, world.find_resident(last.npc_id)));
  json.key("npc_id").string(last.npc_id).key("seq").integer(++last.seq).key("open").boolean(reply.open).close_object();
  last.request = asked.hash;
  last.reply = json.take();
  keep_last_turn(desk, last);
  return {200, std::move(last.reply)};
}

void read_start(AskedTurn& asked) {
  asked.npc_id = asked.body["npc_id"].text();
  asked.need_position();
  asked.identify({"start", *asked.npc_id});
  asked.speak = &World::greet;
}

void read_say(AskedTurn& asked) {
  const std::string& text = asked.line.emplace(asked.body["text"].any_text());
  asked.need_position();
  asked.need_seq();
  asked.identify({"say", text});
  asked.is_players = true;
  asked.speak = [&text](World & world, const burgh_turn& turn) -> auto& {
    return world.say(turn, text);
  };
}

void read_choose(AskedTurn& asked) {
  std::string id = asked.body["choice"].text();
  asked.need_position();
  asked.need_seq();
  asked.identify({"choose", id});
  asked.is_players = true;
  asked.speak = [id = std::move(id)](World & world, const burgh_turn& turn) -> auto& {
    return world.choose(turn, id);
  };
}

void read_exchange(AskedTurn& asked) {
  const bool confirmed = asked.body["confirmed"].boolean();
  asked.need_seq();
  asked.identify({confirmed ? "confirm" : "decline"});
  asked.speak = [confirmed](World & world, const burgh_turn& turn) -> auto& {
    return world.settle(turn, confirmed);
  };
}

void read_cue(AskedTurn& asked) {
  asked.npc_id = asked.body["npc_id"].text();
  std::string cue = asked.body["cue"].text();
  asked.identify({"cue", *asked.npc_id, cue});
  if (asked.body["arguments"].given()) asked.identify({asked.body["arguments"].dump()});
  std::vector<Argument> arguments = arguments_in(asked.body["arguments"]);
  asked.speak =
      [ cue = std::move(cue), arguments = std::move(arguments) ](World & world, const burgh_turn& turn) -> auto& {
    return world.cue(turn, cue, fields_of(arguments));
  };
}

Response describe_dialogue(const std::string& player, Desk& desk) {
  const LastTurn last = read_last_turn(desk);
  const std::optional<burgh_resident> speaker = desk.world.talking_to(player);
  JsonWriter json;
  json.open_object().key("npc_id").string_or_null(speaker ? desk.world.describe(*speaker).id : nullptr);
  json.key("seq").integer(last.seq).key("open").boolean(speaker.has_value());
  json.key("reply").raw(last.reply.empty() ? "null" : last.reply);
  return {200, json.close_object().take()};
}

}  // namespace

void add_dialogue_routes(Routes& routes, Keeper& keeper, ModelService& model, Ledger& ledger) {
  const auto add_turn = [&](const char* path, Access access, void (*read)(AskedTurn&)) {
    routes.add("POST", path, access, [&keeper, &model, &ledger, read](const Request& request, const Responder& client) {
      auto asked = std::make_shared<AskedTurn>(request);
      read(*asked);
      const Responder responder = noting_in(ledger, client, {asked, &asked->heard});
      const DeskWork work = [asked](Desk& desk) { return take_turn(*asked, desk); };
      if (!asked->line || model.client() == nullptr)
        return answer_after_writing(keeper, responder, asked->player, work);
      const auto consultation = std::make_shared<Consultation>(model, keeper, responder);
      asked->consultation = consultation.get();
      consultation->begin(asked->player, work);
    });
  };
  add_turn("/story/dialogue/start", Access::kPlayer, read_start);
  add_turn("/story/dialogue/say", Access::kPlayer, read_say);
  add_turn("/story/dialogue/choose", Access::kPlayer, read_choose);
  add_turn("/story/dialogue/exchange", Access::kGame, read_exchange);
  add_turn("/story/dialogue/cue", Access::kGame, read_cue);

  routes.add("GET", "/story/dialogue", Access::kPlayer, [&keeper](const Request& request, const Responder& responder) {
    const std::string player = request.player(request.text("player"));
    answer_after_reading(keeper, responder, player, std::bind_front(describe_dialogue, player));
  });
  routes.add("DELETE", "/story/dialogue", Access::kPlayer,
             [&keeper](const Request& request, const Responder& responder) {
               const std::string player = request.player(request.text("player"));
               answer_after_writing(keeper, responder, player, [player](Desk& desk) {
                 desk.world.leave(player, desk.now_ms);
                 return no_content();
               });
             });
}

}  // namespace burgh::server
