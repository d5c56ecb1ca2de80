// Players come, do a little of everything, and go for good, while two regulars stay. Nothing may grow with time.

#include <array>
#include <cstdio>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "market.hpp"
#include "runtime/core/hash.hpp"

namespace burgh::testing {
namespace {

/// 0 where it cannot be told, as under a sanitizer.
std::size_t heap_in_use() {
#ifdef __GLIBC__
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
  return 0;
#endif
}

/// The ids that a soak needs of its town.
struct SoakedTown {
  TownPack pack;
  const char* archetype;
  const char* roadside;
  const char* lot;
  const char* persona;
  burgh_vec3 on_lot;
  std::size_t cache_step = 0;  ///< In a larger town, each world's cache of legs may take another slab at a busy moment.
};

struct SoakedDay {
  std::size_t heap = 0;
  std::size_t save = 0;
  std::size_t deviating = 0;  ///< Residents, in each view that has deviations for them.
  std::size_t rows = 0;
  /// The bytes of what players who were never forgotten have heard. It fills up towards 40 topics of each resident, so
  /// the other figures leave it out.
  std::size_t known = 0;
  std::size_t known_heap = 0;
};

class Soak {
 public:
  /// With a store, every change is taken, and a replica applies it.
  Soak(const SoakedTown& town, bool has_store) : town_(town), has_store_(has_store) {}

  SoakedDay day(std::int64_t length_ms, int visits) {
    for (int i = 0; i < visits; ++i, ++visitors_) {
      const std::int64_t next_ms = now_ms_ + length_ms / visits;
      visit("visitor " + std::to_string(visitors_));
      if (has_store_) replica_.apply_changes(world_.take_changes());
      now_ms_ = next_ms;
    }
    SoakedDay figures = check_save();
    figures.heap = heap_in_use() - (has_store_ ? 2 : 1) * figures.known_heap;
    return figures;
  }

  std::size_t heard = 0;
  std::size_t bodies = 0;
  std::size_t bought = 0;

 private:
  [[nodiscard]] std::size_t heap_to_load(const std::vector<std::byte>& save) const {
    const std::size_t before = heap_in_use();
    World world(town_.pack);
    world.load(save);
    return heap_in_use() - before;
  }

  SoakedDay check_save() {
    const std::vector<std::byte> save = world_.save();
    World loaded(town_.pack);
    loaded.load(save);
    EXPECT_TRUE(loaded.save() == save);
    EXPECT_TRUE(!has_store_ || replica_.save() == save);
    SoakedDay figures;
    std::vector<burgh_change> known;
    for (const burgh_change& row : loaded.take_changes()) {
      if (row.kind != BURGH_CHANGE_PUT) continue;
      const std::string player(text(row.player));
      EXPECT_TRUE(!player.starts_with("visitor") || player.ends_with("listens")) << player << " was forgotten";
      EXPECT_FALSE(text(row.key).starts_with("met/visitor")) << row.key << " has gone";
      if (text(row.key).starts_with("met/") || text(row.key).starts_with("learned/")) {
        known.emplace_back(row).kind = BURGH_CHANGE_ERASE;
      } else {
        ++figures.rows;
        figures.deviating += text(row.key).starts_with("resident/") ? 1 : 0;
      }
    }
    World rest(town_.pack);
    rest.load(save);
    rest.apply_changes(known);
    const std::vector<std::byte> the_rest = rest.save();
    figures.save = the_rest.size();
    figures.known = save.size() - figures.save;
    figures.known_heap = heap_to_load(save) - heap_to_load(the_rest);
    return figures;
  }

  burgh_resident anyone_present() {
    for (;;) {
      const burgh_resident her = world_.resident_at(static_cast<std::uint32_t>(random_.below(natives_)));
      if (world_.where(her, now_ms_).pose.present) return her;
    }
  }

  void talk(const std::string& player, burgh_resident her) {
    const burgh_spot spot = world_.where(her, now_ms_).pose.spot;
    const burgh_turn turn{
        .player = player.c_str(), .time_ms = now_ms_, .resident = her, .position = &spot, .name = "Al"};
    const burgh_reply* reply = &world_.greet(turn);
    for (int line = 0; line < 2 && reply->open && reply->option_count > 0; ++line) {
      reply = &world_.choose(turn, reply->options[random_.below(static_cast<std::int64_t>(reply->option_count))].id);
    }
    world_.say(turn, "who is " + player);
  }

  void look_round(const std::string& player, burgh_spot spot) {
    const burgh_observer observer =
        world_.add_observer({.spot = spot, .body_radius_m = 0.3F, .player = player.c_str()});
    const burgh_solid cart = world_.add_solid({.base = spot, .size_m = {1, 1, 1}});
    world_.announce({.event = "theft", .time_ms = now_ms_, .spot = &spot});
    const std::string passer = player + " who only listens";
    world_.step(now_ms_);
    for (int frame = 0; frame < 3; ++frame) {
      world_.step(now_ms_ += 200);
      heard += world_.listen({.player = player.c_str(), .time_ms = now_ms_, .position = &spot}).size();
    }
    std::ignore = world_.listen({.player = passer.c_str(), .time_ms = now_ms_, .position = &spot});
    std::ignore = world_.look(spot, 30, now_ms_);
    bodies += world_.bodies().size();
    world_.remove_solid(cart);
    world_.remove_observer(observer);
  }

  void trade() {
    const burgh_item item{"lantern", 3, 1};
    const std::uint64_t pile = world_.drop_pile(world_.find_place(town_.roadside), {&item, 1}, now_ms_);
    // A wayfarer who stands there may be quicker.
    if (visitors_ % 4 != 0) result_of([&] { world_.take_pile(pile, now_ms_); });
    for (const burgh_shop& shop : world_.read_stock(nullptr, now_ms_)) {
      bought += world_.take_stock(shop.keeper, shop.items[0], now_ms_) > 0 ? 1 : 0;
      break;
    }
  }

  void visit(const std::string& player) {
    world_.keep_journal(player);
    const burgh_resident her = anyone_present();
    talk(player, her);
    look_round(player, world_.where(anyone_present(), now_ms_).pose.spot);

    const std::string regular = visitors_ % 2 == 0 ? "ana" : "bo";
    const burgh_resident guest = world_.add_resident({.id = player.c_str(), .archetype = town_.archetype});
    talk(regular, anyone_present());
    if (world_.where(guest, now_ms_).pose.present) talk(player, guest);
    world_.set_flag(regular, "met " + player, 1, now_ms_, now_ms_ + 60'000);
    world_.set_flag(regular, "owes " + player, 1, now_ms_);
    world_.set_fact("rain", visitors_ / 3 % 2, now_ms_, now_ms_ + 30'000);
    world_.set_override(anyone_present(), {.order = BURGH_ORDER_ABSENT, .player = player.c_str()}, now_ms_);
    const burgh_resident sent = anyone_present();
    world_.set_override(sent, {.order = BURGH_ORDER_SEND, .place = town_.roadside}, now_ms_);
    world_.set_override(sent, {.order = BURGH_ORDER_RELEASE}, now_ms_, now_ms_ + 20'000);
    world_.set_override(her, {.order = BURGH_ORDER_FOLLOW, .leader_player = player.c_str()}, now_ms_);
    world_.set_lot_owner(town_.lot, player.c_str());
    world_.place_persona(player.c_str(), town_.lot, town_.persona, {.position = town_.on_lot});
    trade();

    now_ms_ += 1000;
    world_.set_flag(regular, "owes " + player, 0, now_ms_);
    world_.remove_resident(guest);
    world_.forget_player(player, now_ms_);
    world_.end_journal(player);
  }

  const SoakedTown& town_;
  bool has_store_;
  World world_{town_.pack};
  World replica_{town_.pack};
  std::int64_t natives_ = world_.describe().resident_count;
  Random random_{1, 2, "soak", 0};
  std::int64_t now_ms_ = 1'800'000'000'000;
  int visitors_ = 0;
};

/// Holds the peak of the last third of the days against that of the middle third.
void expect_flat(const SoakedTown& town, int days, std::int64_t day_ms, int visits, bool has_store) {
  const std::size_t heap_before = heap_in_use();
  Soak soak(town, has_store);
  std::array<SoakedDay, 3> peaks;
  std::printf("%s\nday  heap KB  save bytes  deviating  rows  known  and its heap KB\n",
              has_store ? "With a store and a replica" : "Alone");
  for (int day = 0; day < days; ++day) {
    const SoakedDay now = soak.day(day_ms, visits);
    std::printf("%3d %8zu %11zu %10zu %5zu %6zu %16zu\n", day + 1, (now.heap - heap_before) / 1000, now.save,
                now.deviating, now.rows, now.known, now.known_heap / 1000);
    SoakedDay& peak = peaks.at(3 * day / days);
    peak = {std::max(peak.heap, now.heap - heap_before), std::max(peak.save, now.save),
            std::max(peak.deviating, now.deviating), std::max(peak.rows, now.rows)};
  }
  // The least that a leak can be is one name in a set, which is 80 bytes a visitor.
  const std::size_t visitors = visits * days / 3;
  EXPECT_LE(peaks[2].heap, peaks[1].heap + (has_store ? 2 : 1) * town.cache_step + 64 * visitors);
  EXPECT_LE(peaks[2].save, peaks[1].save + 16 * visitors);
  EXPECT_LE(peaks[2].deviating, peaks[1].deviating + peaks[1].deviating / 4 + 1);
  EXPECT_LE(peaks[2].rows, peaks[1].rows + visitors / 10);
  std::printf("%zu lines heard, %zu bodies, %zu items bought\n", soak.heard, soak.bodies, soak.bought);
  EXPECT_GT(std::min({soak.heard, soak.bodies, soak.bought}), visitors / 10);
}

TEST(Soak, ThreeDaysOfAHamletStayFlat) {
  const SoakedTown hamlet{TownPack((source_folder() / "tests/fixtures/everything-1.burgh").string()),
                          "guest",
                          "well",
                          "croft",
                          "herald",
                          {36, 0, 20}};
  for (const bool has_store : {false, true}) expect_flat(hamlet, 3, 86'400'000, 260, has_store);
}

TEST(Soak, AMonthOfSaltmereStaysFlat) {
  if (std::getenv("BURGH_SOAK") == nullptr) GTEST_SKIP() << "it takes minutes; set BURGH_SOAK=1";
  const SoakedTown saltmere{TownPack(check_folder(source_folder() / "examples/saltmere").pack().bytes()),
                            "fisher",
                            "bridge",
                            "croft",
                            "herald",
                            {190, BURGH_ON_GROUND, 74},
                            100'000};
  for (const bool has_store : {false, true}) expect_flat(saltmere, 30, 86'400'000, 96, has_store);
}

}  // namespace
}  // namespace burgh::testing
