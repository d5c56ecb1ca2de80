// A thin C++ wrapper of burgh.h, which documents every call. Objects free what they own, `size` is filled in, and a
// failure throws burgh::Exception. A vector is a copy. A span, a reference and all that their items point to are lent,
// for as long as burgh.h says. A game built without exceptions uses burgh.h.
#ifndef BURGH_BURGH_HPP
#define BURGH_BURGH_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "burgh.h"

namespace burgh {
inline namespace v1 {

class Exception : public std::runtime_error {
 public:
  Exception(burgh_result result, const char* message) : std::runtime_error(message), result_(result) {}
  [[nodiscard]] burgh_result result() const { return result_; }

 private:
  burgh_result result_;
};

namespace detail {

inline void check(burgh_context* context, burgh_result result) {
  if (result != BURGH_OK) throw Exception(result, burgh_last_error(context));
}

inline std::shared_ptr<burgh_context> make_context(burgh_context_def def) {
  def.size = sizeof def;
  burgh_context* context = nullptr;
  const burgh_result result = burgh_create_context(BURGH_REVISION, &def, &context);
  if (result != BURGH_OK) throw Exception(result, "cannot create a context; its log is told why");
  return {context, burgh_destroy_context};
}

inline burgh_field field_of(const burgh_event& event, std::string_view name) {
  for (const burgh_field& field : std::span(event.fields, event.field_count)) {
    if (field.name == name) return field;
  }
  return {};
}

}  // namespace detail

/// Null if the event has no such field, or it is a number.
inline const char* field_text(const burgh_event& event, std::string_view name) {
  return detail::field_of(event, name).text;
}
/// 0 if the event has no such field, or it is text.
inline double field_number(const burgh_event& event, std::string_view name) {
  return detail::field_of(event, name).number;
}

/// A compiled town. Copies share it, and it stays open for as long as any copy or world needs it. `def` gives
/// it and its worlds your allocator or your log.
class TownPack {
 public:
  explicit TownPack(const std::string& path, const burgh_context_def& def = {}) : context_(detail::make_context(def)) {
    detail::check(context_.get(), burgh_open_pack(context_.get(), path.c_str(), &handle_));
  }
  explicit TownPack(std::span<const std::byte> bytes, const burgh_context_def& def = {})
      : context_(detail::make_context(def)) {
    detail::check(context_.get(), burgh_open_pack_bytes(context_.get(), bytes.data(), bytes.size(), &handle_));
  }

  [[nodiscard]] burgh_pack handle() const { return handle_; }

 private:
  std::shared_ptr<burgh_context> context_;
  burgh_pack handle_{};
};

struct FoundPath {
  bool found = false;
  float length_m = 0;
  std::int64_t duration_ms = 0;
  std::vector<burgh_path_point> points;
};

/// A running town.
class World {
 public:
  explicit World(TownPack pack) : pack_(std::move(pack)) {
    detail::check(pack_.handle().context, burgh_create_world(pack_.handle(), &handle_));
  }
  explicit World(const std::string& pack_path) : World(TownPack(pack_path)) {}
  World(World&& other) noexcept : pack_(std::move(other.pack_)), handle_(std::exchange(other.handle_, {})) {}
  World& operator=(World&& other) noexcept {
    std::swap(pack_, other.pack_);
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~World() { burgh_destroy_world(handle_); }

  [[nodiscard]] burgh_world handle() const { return handle_; }
  void drop_caches() { call(burgh_drop_caches); }
  [[nodiscard]] burgh_town_info describe() const { return get<burgh_town_info>(burgh_describe_town); }

  [[nodiscard]] burgh_clock read_clock(std::int64_t time_ms) const {
    return get<burgh_clock>(burgh_read_clock, time_ms);
  }
  [[nodiscard]] std::int64_t find_time(std::int64_t day, std::int32_t time_of_day_ms) const {
    return get<std::int64_t>(burgh_find_time, day, time_of_day_ms);
  }

  [[nodiscard]] std::uint32_t find_map(const std::string& id) const {
    return get<std::uint32_t>(burgh_find_map, id.c_str());
  }
  [[nodiscard]] const char* map_id(std::uint32_t map) const { return get<const char*>(burgh_map_id, map); }
  [[nodiscard]] burgh_spot find_place(const std::string& id) const {
    return get<burgh_spot>(burgh_find_place, id.c_str());
  }
  [[nodiscard]] FoundPath find_path(burgh_spot from, burgh_spot to) const {
    const auto path = get<burgh_path>(burgh_find_path, from, to);
    return {path.found, path.length_m, path.duration_ms, {path.points, path.points + path.point_count}};
  }

  [[nodiscard]] burgh_resident find_resident(const std::string& id) const {
    return get<burgh_resident>(burgh_find_resident, id.c_str());
  }
  [[nodiscard]] burgh_resident resident_at(std::uint32_t index) const {
    return get<burgh_resident>(burgh_resident_at, index);
  }
  [[nodiscard]] burgh_resident_info describe(burgh_resident resident) const {
    return get<burgh_resident_info>(burgh_describe_resident, resident);
  }
  [[nodiscard]] burgh_status where(burgh_resident resident, std::int64_t time_ms) const {
    return get<burgh_status>(burgh_where, resident, time_ms);
  }
  /// Fills `poses` for the residents from index `first` on.
  void poses(std::int64_t time_ms, std::span<burgh_pose> poses, std::uint32_t first = 0) const {
    call(burgh_poses, time_ms, first, static_cast<std::uint32_t>(poses.size()), poses.data());
  }
  [[nodiscard]] std::vector<burgh_resident> residents_near(burgh_spot centre, float radius_m, std::int64_t time_ms,
                                                           std::int64_t soon_ms = 0) const {
    return list<burgh_resident>(burgh_residents_near, centre, radius_m, time_ms, soon_ms);
  }
  [[nodiscard]] std::vector<burgh_waypoint> route(burgh_resident resident, std::int64_t time_ms,
                                                  std::int64_t span_ms) const {
    return list<burgh_waypoint>(burgh_route, resident, time_ms, span_ms);
  }
  [[nodiscard]] std::int64_t next_change(burgh_resident resident, std::int64_t time_ms) const {
    return get<std::int64_t>(burgh_next_change, resident, time_ms);
  }
  [[nodiscard]] std::vector<burgh_sighting> look(burgh_spot centre, float radius_m, std::int64_t time_ms) const {
    return list<burgh_sighting>(burgh_look, centre, radius_m, time_ms);
  }
  [[nodiscard]] std::vector<burgh_waypoint> sighted_route(std::size_t index) const {
    return list<burgh_waypoint>(burgh_sighted_route, index);
  }
  [[nodiscard]] std::span<const burgh_event> why(burgh_resident resident, std::int64_t time_ms) const {
    return lent<burgh_event>(burgh_why, resident, time_ms);
  }

  void set_fact(const std::string& fact, double value, std::int64_t now_ms, std::optional<std::int64_t> from_ms = {}) {
    call(burgh_set_fact, fact.c_str(), value, now_ms, from_ms.value_or(now_ms));
  }
  [[nodiscard]] double read_fact(const std::string& fact, std::int64_t time_ms) const {
    return get<double>(burgh_read_fact, fact.c_str(), time_ms);
  }
  [[nodiscard]] bool link_is_open(const std::string& link, std::int64_t time_ms) const {
    return get<bool>(burgh_link_is_open, link.c_str(), time_ms);
  }
  [[nodiscard]] bool place_exists(const std::string& place, std::int64_t time_ms) const {
    return get<bool>(burgh_place_exists, place.c_str(), time_ms);
  }
  void set_override(burgh_resident resident, burgh_override wanted, std::int64_t now_ms,
                    std::optional<std::int64_t> from_ms = {}) {
    wanted.size = sizeof wanted;
    call(burgh_set_override, resident, &wanted, now_ms, from_ms.value_or(now_ms));
  }
  void view_as(const char* player) { call(burgh_view_as, player); }
  burgh_resident add_resident(burgh_newcomer newcomer) {
    newcomer.size = sizeof newcomer;
    return get<burgh_resident>(burgh_add_resident, &newcomer);
  }
  void remove_resident(burgh_resident resident) { call(burgh_remove_resident, resident); }

  [[nodiscard]] std::vector<burgh_persona> list_personas() const { return list<burgh_persona>(burgh_list_personas); }
  [[nodiscard]] std::vector<const char*> list_lots(const char* owner = nullptr) const {
    return list<const char*>(burgh_list_lots, owner);
  }
  [[nodiscard]] burgh_lot_info describe_lot(const std::string& lot) const {
    return get<burgh_lot_info>(burgh_describe_lot, lot.c_str());
  }
  void set_lot_owner(const std::string& lot, const char* player) { call(burgh_set_lot_owner, lot.c_str(), player); }
  burgh_resident place_persona(const char* player, const std::string& lot, const std::string& persona,
                               burgh_placement placement) {
    placement.size = sizeof placement;
    return get<burgh_resident>(burgh_place_persona, player, lot.c_str(), persona.c_str(), &placement);
  }
  void move_persona(const char* player, burgh_resident resident, burgh_placement placement) {
    placement.size = sizeof placement;
    call(burgh_move_persona, player, resident, &placement);
  }
  void remove_persona(const char* player, burgh_resident resident) { call(burgh_remove_persona, player, resident); }

  std::uint64_t drop_pile(burgh_spot spot, std::span<const burgh_item> items, std::int64_t now_ms) {
    return get<std::uint64_t>(burgh_drop_pile, spot, items.data(), items.size(), now_ms);
  }
  [[nodiscard]] std::vector<burgh_pile> piles_near(burgh_spot centre, float radius_m, std::int64_t time_ms) const {
    return list<burgh_pile>(burgh_piles_near, centre, radius_m, time_ms);
  }
  [[nodiscard]] std::vector<burgh_pile> list_piles(std::int64_t time_ms) const {
    return list<burgh_pile>(burgh_list_piles, time_ms);
  }
  std::vector<burgh_item> take_pile(std::uint64_t pile, std::int64_t now_ms) {
    return list<burgh_item>(burgh_take_pile, pile, now_ms);
  }
  [[nodiscard]] std::vector<burgh_shop> read_stock(const char* shop, std::int64_t time_ms) const {
    return list<burgh_shop>(burgh_read_stock, shop, time_ms);
  }
  /// Gives the price of one.
  double take_stock(const std::string& shop, burgh_item wanted, std::int64_t now_ms) {
    return get<double>(burgh_take_stock, shop.c_str(), &wanted, now_ms);
  }

  void set_body_settings(const burgh_body_settings& settings) { call(burgh_set_body_settings, &settings); }
  burgh_observer add_observer(burgh_observer_def def) { return add<burgh_observer>(burgh_add_observer, def); }
  void move_observer(burgh_observer observer, burgh_spot spot, const char* zone = nullptr) {
    call(burgh_move_observer, observer, spot, zone);
  }
  void remove_observer(burgh_observer observer) { call(burgh_remove_observer, observer); }
  burgh_solid add_solid(burgh_solid_def def) { return add<burgh_solid>(burgh_add_solid, def); }
  void move_solid(burgh_solid solid, burgh_spot base, float yaw) { call(burgh_move_solid, solid, base, yaw); }
  void remove_solid(burgh_solid solid) { call(burgh_remove_solid, solid); }
  burgh_attraction add_attraction(burgh_attraction_def def) { return add<burgh_attraction>(burgh_add_attraction, def); }
  void remove_attraction(burgh_attraction attraction) { call(burgh_remove_attraction, attraction); }
  void step(std::int64_t time_ms) { call(burgh_step, time_ms); }
  [[nodiscard]] std::span<const burgh_body> bodies() const { return lent<burgh_body>(burgh_bodies); }
  [[nodiscard]] std::span<const burgh_body_event> body_events() const {
    return lent<burgh_body_event>(burgh_body_events);
  }
  void report_body(burgh_resident resident, burgh_spot spot) { call(burgh_report_body, resident, spot); }

  const burgh_reply& greet(const burgh_turn& turn) { return reply(burgh_greet, turn); }
  const burgh_reply& say(const burgh_turn& turn, std::string_view line) {
    return reply(burgh_say, turn, line.data(), line.size());
  }
  const burgh_reply& choose(const burgh_turn& turn, const std::string& option) {
    return reply(burgh_choose, turn, option.c_str());
  }
  const burgh_reply& cue(const burgh_turn& turn, const std::string& cue, std::span<const burgh_field> arguments = {}) {
    return reply(burgh_cue, turn, cue.c_str(), arguments.data(), arguments.size());
  }
  const burgh_reply& settle(const burgh_turn& turn, bool confirmed) { return reply(burgh_settle, turn, confirmed); }
  void leave(const std::string& player, std::int64_t now_ms) { call(burgh_leave, player.c_str(), now_ms); }
  [[nodiscard]] std::optional<burgh_resident> talking_to(const std::string& player) const {
    const auto resident = get<burgh_resident>(burgh_talking_to, player.c_str());
    return resident.slot == 0 ? std::nullopt : std::optional(resident);
  }
  void keep_explanations(bool keep) { call(burgh_keep_explanations, keep); }
  [[nodiscard]] std::span<const burgh_event> explain_reply() const { return lent<burgh_event>(burgh_explain_reply); }

  [[nodiscard]] burgh_fenced say_or_prompt(burgh_turn turn, std::string_view line) {
    turn.size = sizeof turn;
    return get<burgh_fenced>(burgh_say_or_prompt, &turn, line.data(), line.size());
  }
  burgh_fenced hand_back(burgh_turn turn, std::uint64_t prompt_id, const char* text, const char* verb = nullptr) {
    turn.size = sizeof turn;
    return get<burgh_fenced>(burgh_hand_back, &turn, prompt_id, text, verb);
  }
  void switch_model(bool on) { call(burgh_switch_model, on); }
  [[nodiscard]] burgh_model_info describe_model(const char* player, std::int64_t time_ms) const {
    return get<burgh_model_info>(burgh_describe_model, player, time_ms);
  }

  [[nodiscard]] std::span<const burgh_speech> listen(burgh_turn turn) {
    turn.size = sizeof turn;
    return lent<burgh_speech>(burgh_listen, &turn);
  }
  void announce(burgh_announcement announcement) {
    announcement.size = sizeof announcement;
    call(burgh_announce, &announcement);
  }
  void mute_resident(const std::string& player, burgh_resident resident, bool muted = true) {
    call(burgh_mute_resident, player.c_str(), resident, muted);
  }
  void mute_category(const std::string& player, const std::string& category, bool muted = true) {
    call(burgh_mute_category, player.c_str(), category.c_str(), muted);
  }
  [[nodiscard]] burgh_ties read_ties(burgh_resident resident, std::int64_t time_ms) const {
    return get<burgh_ties>(burgh_read_ties, resident, time_ms);
  }
  [[nodiscard]] burgh_mutes read_mutes(const std::string& player) const {
    return get<burgh_mutes>(burgh_read_mutes, player.c_str());
  }

  void set_language(const std::string& player, const std::string& language) {
    call(burgh_set_language, player.c_str(), language.c_str());
  }
  [[nodiscard]] const char* name_for(const std::string& player, burgh_resident resident) const {
    return get<const char*>(burgh_name_for, player.c_str(), resident);
  }
  void set_stand_in_clips(const std::string& player, bool play) {
    call(burgh_set_stand_in_clips, player.c_str(), play);
  }

  [[nodiscard]] std::vector<bool> have_met(const std::string& player, std::span<const burgh_resident> residents) const {
    const auto met = std::make_unique<bool[]>(residents.size());  // NOLINT(*-avoid-c-arrays): a vector packs its bits.
    call(burgh_have_met, player.c_str(), residents.data(), residents.size(), met.get());
    std::vector<bool> packed(met.get(), met.get() + residents.size());
    return packed;
  }
  [[nodiscard]] std::vector<std::uint32_t> count_unheard(burgh_turn turn,
                                                         std::span<const burgh_resident> residents) const {
    turn.size = sizeof turn;
    std::vector<std::uint32_t> unheard(residents.size());
    call(burgh_count_unheard, &turn, residents.data(), residents.size(), unheard.data());
    return unheard;
  }
  [[nodiscard]] double read_flag(const std::string& player, const std::string& flag, std::int64_t time_ms) const {
    return get<double>(burgh_read_flag, player.c_str(), flag.c_str(), time_ms);
  }
  void set_flag(const std::string& player, const std::string& flag, double value, std::int64_t now_ms,
                std::int64_t until_ms = BURGH_NEVER) {
    call(burgh_set_flag, player.c_str(), flag.c_str(), value, now_ms, until_ms);
  }
  void add_to_flag(const std::string& player, const std::string& flag, double amount, std::int64_t now_ms,
                   std::int64_t until_ms = BURGH_NEVER) {
    call(burgh_add_to_flag, player.c_str(), flag.c_str(), amount, now_ms, until_ms);
  }
  void forget_player(const std::string& player, std::int64_t now_ms) {
    call(burgh_forget_player, player.c_str(), now_ms);
  }

  void keep_journal(const std::string& player, burgh_journal_def def = {}) {
    def.size = sizeof def;
    call(burgh_keep_journal, player.c_str(), &def);
  }
  void end_journal(const std::string& player) { call(burgh_keep_journal, player.c_str(), nullptr); }
  [[nodiscard]] burgh_journal_page read_journal(burgh_journal_query query) const {
    query.size = sizeof query;
    return get<burgh_journal_page>(burgh_read_journal, &query);
  }
  [[nodiscard]] std::vector<std::byte> save_journal(const std::string& player) const {
    return saved(burgh_save_journal, player.c_str());
  }
  void load_journal(const std::string& player, std::span<const std::byte> bytes) {
    call(burgh_load_journal, player.c_str(), bytes.data(), bytes.size());
  }

  [[nodiscard]] std::vector<std::byte> save() const { return saved(burgh_save, nullptr); }
  [[nodiscard]] std::vector<std::byte> save(const std::string& player) const {
    return saved(burgh_save, player.c_str());
  }
  void load(std::span<const std::byte> bytes) { call(burgh_load, bytes.data(), bytes.size()); }
  void replace_pack(const TownPack& pack) { call(burgh_replace_pack, pack.handle()); }
  [[nodiscard]] std::vector<burgh_event> take_events() { return list<burgh_event>(burgh_take_events); }
  [[nodiscard]] std::vector<burgh_change> take_changes() { return list<burgh_change>(burgh_take_changes); }
  void apply_changes(std::span<const burgh_change> changes) {
    call(burgh_apply_changes, changes.data(), changes.size());
  }
  void unload_player(const std::string& player) { call(burgh_unload_player, player.c_str()); }

 private:
  template <class Function, class... Arguments>
  const burgh_reply& reply(Function function, burgh_turn turn, Arguments... arguments) {
    turn.size = sizeof turn;
    return *get<const burgh_reply*>(function, &turn, arguments...);
  }
  [[nodiscard]] std::vector<std::byte> saved(decltype(&burgh_save) function, const char* player) const {
    const void* bytes = nullptr;
    std::size_t size = 0;
    call(function, player, &bytes, &size);
    return {static_cast<const std::byte*>(bytes), static_cast<const std::byte*>(bytes) + size};
  }
  template <class Function, class... Arguments>
  void call(Function function, Arguments... arguments) const {
    detail::check(handle_.context, function(handle_, arguments...));
  }
  template <class T, class Function, class... Arguments>
  T get(Function function, Arguments... arguments) const {
    T value{};
    call(function, arguments..., &value);
    return value;
  }
  template <class T, class Function, class... Arguments>
  std::span<const T> lent(Function function, Arguments... arguments) const {
    const T* items = nullptr;
    std::size_t count = 0;
    call(function, arguments..., &items, &count);
    return {items, count};
  }
  template <class T, class Function, class... Arguments>
  std::vector<T> list(Function function, Arguments... arguments) const {
    const std::span<const T> items = lent<T>(function, arguments...);
    return {items.begin(), items.end()};
  }
  template <class Handle, class Function, class Definition>
  Handle add(Function function, Definition def) {
    def.size = sizeof def;
    return get<Handle>(function, &def);
  }

  TownPack pack_;
  burgh_world handle_{};
};

}  // namespace v1
}  // namespace burgh

#endif  // BURGH_BURGH_HPP
