#include "play.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "runtime/pack/clock_records.hpp"
#include "runtime/plan/exposure.hpp"

namespace burgh::fuzz {
namespace {

constexpr const char* kPlayer = "ana";
constexpr std::uint32_t kMostAsked = 10;
/// A seek replays the days that the town's longest walk takes, which with a day of a second can be thousands.
constexpr TimeMs kMostReplayedDays = 30;
constexpr burgh_field kEgg{"item", "egg"};

void expect_somewhere(burgh_spot spot) {
  expect(std::isfinite(spot.position.x + spot.position.y + spot.position.z), "a position is a number");
}

void expect_whole(const burgh_reply& reply) {
  const std::size_t size = std::strlen(reply.text);
  const auto is_in_text = [&](const auto& part) { return part.start <= part.end && part.end <= size; };
  expect(std::all_of(reply.beats, reply.beats + reply.beat_count, is_in_text) &&
             std::all_of(reply.links, reply.links + reply.link_count, is_in_text),
         "a reply's beats and links lie in its text", reply.text);
}

}  // namespace

Game::Game(std::string_view pack) {
  burgh_context* context = nullptr;
  expect(burgh_create_context(BURGH_REVISION, nullptr, &context) == BURGH_OK, "there is a context");
  context_.reset(context);
  if (!allows(burgh_open_pack_bytes(context_.get(), pack.data(), pack.size(), &pack_))) return;
  expect(burgh_create_world(pack_, &world_) == BURGH_OK, "a pack that opens makes a world", last_error());
  const Pack opened = Pack::open({bytes_of(pack).begin(), bytes_of(pack).end()}).value();
  is_slow_ = settle_time(opened) > kMostReplayedDays * opened.only<ClockSettings>().day_length_ms;
  const burgh_journal_def journal{.size = sizeof journal};
  call(burgh_keep_journal, kPlayer, &journal);
}

bool Game::allows(burgh_result result) const {
  if (result == BURGH_OK) return true;
  expect(result != BURGH_ERROR_INTERNAL && result != BURGH_ERROR_MEMORY, "no call fails inside", last_error());
  return false;
}

std::vector<burgh_resident> Game::residents() const {
  std::vector<burgh_resident> found;
  burgh_town_info town{};
  call(burgh_describe_town, &town);
  // Newcomers come last.
  for (std::uint32_t index = 0; index < town.resident_count; ++index) {
    if (index == kMostAsked / 2 && town.resident_count > kMostAsked) index = town.resident_count - kMostAsked / 2;
    if (burgh_resident her{}; call(burgh_resident_at, index, &her)) found.push_back(her);
  }
  return found;
}

burgh_resident Game::anyone(std::size_t number) const {
  const std::vector<burgh_resident> all = residents();
  return all.empty() ? burgh_resident{} : all[number % all.size()];
}

burgh_spot Game::spot_of(burgh_resident resident) const {
  burgh_status status{};
  call(burgh_where, resident, now_ms_, &status);
  expect_somewhere(status.pose.spot);
  return status.pose.spot;
}

burgh_turn Game::turn_with(burgh_resident resident, const burgh_spot* position) const {
  return {
      .size = sizeof(burgh_turn), .player = kPlayer, .time_ms = now_ms_, .resident = resident, .position = position};
}

void Game::ask_plan() const {
  burgh_clock clock{};
  call(burgh_read_clock, now_ms_, &clock);
  std::size_t count = 0;
  const burgh_waypoint* route = nullptr;
  burgh_spot spot{};
  for (const burgh_resident her : residents()) {
    burgh_resident_info info{};
    const burgh_event* reasons = nullptr;
    burgh_ties ties{};
    burgh_path path{};
    std::int64_t change_ms = 0;
    call(burgh_describe_resident, her, &info);
    call(burgh_find_path, spot, spot_of(her), &path);
    spot = spot_of(her);
    if (call(burgh_route, her, now_ms_, 30'000, &route, &count)) {
      for (const burgh_waypoint& point : std::span(route, count)) expect_somewhere(point.spot);
    }
    call(burgh_next_change, her, now_ms_, &change_ms);
    call(burgh_why, her, now_ms_, &reasons, &count);
    call(burgh_read_ties, her, now_ms_, &ties);
  }
  const burgh_resident* near = nullptr;
  const burgh_sighting* sightings = nullptr;
  call(burgh_residents_near, spot, 8.0F, now_ms_, 5'000, &near, &count);
  if (call(burgh_look, spot, 3.0F, now_ms_, &sightings, &count) && count > 0) {
    call(burgh_sighted_route, 0, &route, &count);
  }
}

void Game::use_lots() const {
  const char* const* lots = nullptr;
  const burgh_persona* personas = nullptr;
  std::size_t count = 0;
  if (!call(burgh_list_lots, nullptr, &lots, &count) || count == 0) return;
  const std::string lot = lots[0];
  if (!call(burgh_list_personas, &personas, &count) || count == 0) return;
  const std::string persona = personas[0].id;
  const burgh_vec3 corner{5, BURGH_ON_GROUND, 12};
  const burgh_placement placement{sizeof placement, {2, BURGH_ON_GROUND, 12}, 1, &corner, 1};
  burgh_resident placed{};
  burgh_lot_info info{};
  call(burgh_set_lot_owner, lot.c_str(), kPlayer);
  call(burgh_place_persona, kPlayer, lot.c_str(), persona.c_str(), &placement, &placed);
  call(burgh_describe_lot, lot.c_str(), &info);
}

void Game::use_loot() const {
  const burgh_item loaf{"bread", 2, 3};
  const burgh_item wanted{"bread", BURGH_ANY_PRICE, 1};
  const burgh_spot roadside{{4, BURGH_ON_GROUND, 7}, 0};
  const burgh_pile* piles = nullptr;
  const burgh_shop* shops = nullptr;
  const burgh_item* items = nullptr;
  std::uint64_t pile = 0;
  std::size_t count = 0;
  double price = 0;
  call(burgh_take_pile, 2, now_ms_, &items, &count);
  call(burgh_drop_pile, roadside, &loaf, 1, now_ms_, &pile);
  call(burgh_piles_near, roadside, 20.0F, now_ms_, &piles, &count);
  call(burgh_list_piles, now_ms_ + 20'000, &piles, &count);
  call(burgh_read_stock, nullptr, now_ms_ + 100'000, &shops, &count);
  call(burgh_take_stock, "odile", &wanted, now_ms_, &price);
}

void Game::change_town() {
  call(burgh_set_fact, "rain", 1.0, now_ms_, now_ms_ + 500);
  const auto first = static_cast<std::size_t>(mix(static_cast<std::uint64_t>(now_ms_)) % 60);
  const burgh_override sent{.size = sizeof sent, .order = BURGH_ORDER_SEND, .spot = spot_of(anyone(first + 1))};
  const burgh_override led{.size = sizeof led, .order = BURGH_ORDER_FOLLOW, .leader = anyone(first)};
  const burgh_override held{.size = sizeof held, .order = BURGH_ORDER_HOLD, .player = kPlayer};
  const burgh_override released{.size = sizeof released};
  call(burgh_set_override, anyone(first), &sent, now_ms_, now_ms_);
  call(burgh_set_override, anyone(first + 2), &led, now_ms_, now_ms_);
  call(burgh_set_override, anyone(first + 3), &held, now_ms_, now_ms_);
  call(burgh_view_as, kPlayer);
  const burgh_newcomer guest{.size = sizeof guest, .id = "guest", .archetype = "visitor"};
  burgh_resident added{};
  if (!call(burgh_add_resident, &guest, &added) && call(burgh_find_resident, "guest", &added)) {
    call(burgh_remove_resident, added);
  }
  use_lots();
  use_loot();
  at_rest();
  now_ms_ += 9'000;
  call(burgh_set_override, anyone(first), &released, now_ms_, now_ms_);
  now_ms_ += 9'000;
  for (const burgh_resident her : residents()) expect_somewhere(spot_of(her));
}

void Game::step_bodies() {
  const burgh_spot spot = spot_of(anyone(3));
  const burgh_observer_def eye{.size = sizeof eye, .spot = spot, .body_radius_m = 0.3F, .player = kPlayer};
  const burgh_solid_def cart{.size = sizeof cart, .base = spot, .size_m = {1, 1, 2}};
  const burgh_attraction_def show{.size = sizeof show, .spot = spot_of(anyone(0)), .appeal = 5, .slots = 2};
  burgh_observer observer{};
  burgh_solid solid{};
  burgh_attraction attraction{};
  call(burgh_add_observer, &eye, &observer);
  call(burgh_add_solid, &cart, &solid);
  call(burgh_add_attraction, &show, &attraction);
  for (int frame = 0; frame < 12; ++frame) {
    const burgh_body* bodies = nullptr;
    const burgh_body_event* events = nullptr;
    std::size_t count = 0;
    call(burgh_step, now_ms_ += 100);
    call(burgh_body_events, &events, &count);
    if (!call(burgh_bodies, &bodies, &count)) continue;
    for (const burgh_body& body : std::span(bodies, count)) expect_somewhere(body.pose.spot);
  }
  // She is left in the air, which is the one way for a save to hold a point that is off the ground.
  const burgh_override taken{.size = sizeof taken, .order = BURGH_ORDER_TAKE};
  const burgh_override released{.size = sizeof released};
  call(burgh_set_override, anyone(3), &taken, now_ms_, now_ms_);
  call(burgh_step, now_ms_ += 20);
  call(burgh_report_body, anyone(3), burgh_spot{{spot.position.x, spot.position.y + 1, spot.position.z}, spot.map});
  call(burgh_set_override, anyone(3), &released, now_ms_, now_ms_);
  at_rest();
}

void Game::converse(burgh_resident resident) {
  const burgh_spot spot = spot_of(resident);
  burgh_turn turn = turn_with(resident, &spot);
  const burgh_reply* reply = nullptr;
  const auto heard = [&](bool answered) {
    if (answered) expect_whole(*reply);
    turn.time_ms = now_ms_ += 300;
    at_rest();
    return answered;
  };
  // A conversation that a save left open goes on first.
  heard(call(burgh_settle, &turn, false, &reply));
  heard(call(burgh_say, &turn, "no", 2, &reply));
  if (!heard(call(burgh_greet, &turn, &reply))) turn.position = nullptr;
  const burgh_event* steps = nullptr;
  std::size_t count = 0;
  call(burgh_keep_explanations, now_ms_ % 2 == 0);
  for (const std::string& line : lines) {
    heard(call(burgh_say, &turn, line.data(), line.size(), &reply));
    call(burgh_explain_reply, &steps, &count);
    if (call(burgh_settle, &turn, true, &reply)) heard(true);
  }
  if (heard(call(burgh_cue, &turn, "gift", &kEgg, 1, &reply)) && reply->option_count > 0) {
    heard(call(burgh_choose, &turn, std::string(reply->options[0].id).c_str(), &reply));
  }
  if (burgh_fenced fenced{}; call(burgh_say_or_prompt, &turn, "the moon", 8, &fenced) && fenced.prompt != nullptr) {
    at_rest();
    call(burgh_hand_back, &turn, fenced.prompt->id, "It is far.", "emote nod", &fenced);
  }
  std::uint32_t unheard = 0;
  const burgh_journal_query query{.size = sizeof query, .player = kPlayer, .time_ms = now_ms_, .words = "bread"};
  burgh_journal_page page{};
  call(burgh_count_unheard, &turn, &resident, 1, &unheard);
  call(burgh_read_journal, &query, &page);
  call(burgh_leave, kPlayer, now_ms_);
}

void Game::listen() {
  const burgh_announcement bell{
      .size = sizeof bell, .event = "bell", .time_ms = now_ms_, .arguments = &kEgg, .argument_count = 1};
  const burgh_spot spot = spot_of(anyone(0));
  for (int round = 0; round < 10; ++round) {
    const burgh_turn turn = turn_with({}, &spot);
    const burgh_speech* speeches = nullptr;
    std::size_t count = 0;
    if (call(burgh_listen, &turn, &speeches, &count)) {
      for (const burgh_speech& speech : std::span(speeches, count)) expect_whole(*speech.reply);
    }
    if (round == 6) call(burgh_announce, &bell);
    at_rest();
    now_ms_ += 2'500;
  }
  burgh_mutes mutes{};
  call(burgh_mute_category, kPlayer, "crier", true);
  call(burgh_read_mutes, kPlayer, &mutes);
}

void Game::play(unsigned parts, std::int64_t time_ms) {
  if (is_slow_) return;
  now_ms_ = time_ms;
  call(burgh_set_language, kPlayer, time_ms % 3 == 0 ? "de" : "en");
  if ((parts & kStreet) != 0) listen();
  if ((parts & kPlan) != 0) ask_plan();
  if ((parts & kTalk) != 0) converse(anyone(time_ms % 4 == 0 ? 1 : 0));
  if ((parts & kChanges) != 0) change_town();
  if ((parts & kBodies) != 0) step_bodies();

  const burgh_change* changes = nullptr;
  const burgh_event* events = nullptr;
  std::size_t count = 0;
  call(burgh_take_events, &events, &count);
  call(burgh_take_changes, &changes, &count);
  const bool loads = load(save()) && load_journal(save_journal());
  expect(loads, "what a world saves can be loaded", last_error());
}

std::string Game::save(const char* player) {
  const void* bytes = nullptr;
  std::size_t size = 0;
  expect(call(burgh_save, player, &bytes, &size), "a world can be saved");
  return {static_cast<const char*>(bytes), size};
}

std::string Game::save_journal() {
  const void* bytes = nullptr;
  std::size_t size = 0;
  expect(call(burgh_save_journal, kPlayer, &bytes, &size), "a journal can be saved");
  return {static_cast<const char*>(bytes), size};
}

bool Game::load(std::string_view save) {
  return call(burgh_load, save.data(), save.size());
}

bool Game::load_journal(std::string_view journal) {
  return call(burgh_load_journal, kPlayer, journal.data(), journal.size());
}

}  // namespace burgh::fuzz
