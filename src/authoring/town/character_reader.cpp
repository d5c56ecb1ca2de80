#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <utf8proc.h>

#include "authoring/source/time_text.hpp"
#include "authoring/town/cast.hpp"
#include "authoring/town/free_time_reader.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/model_reader.hpp"
#include "authoring/town/movement_reader.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"
#include "authoring/town/road_reader.hpp"
#include "authoring/town/schedule_reader.hpp"

namespace burgh {
namespace {

/// `old_tom` becomes `Old Tom`.
std::string name_from_id(const std::string& id) {
  const std::string words = spaced(id);
  std::string name;
  for (std::size_t at = 0; at < words.size();) {
    utf8proc_int32_t letter = 0;
    at += std::max<utf8proc_ssize_t>(
        1, utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&words[at]), -1, &letter));
    if (name.empty() || name.back() == ' ') letter = utf8proc_totitle(letter);
    std::array<utf8proc_uint8_t, 4> bytes{};
    name.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(letter, bytes.data()));
  }
  return name;
}

/// A name comes from an archetype, but never from another resident.
std::string read_name(const Character& character) {
  const Character& giver = character.giver({"name"});
  const std::optional<std::string> name = giver.value["name"].text();
  return name && (&giver == &character || giver.is_archetype) ? *name : name_from_id(character.id);
}

std::vector<DutyHours> read_hours(const yaml::Value& value) {
  const std::vector<yaml::Value> items = value.items();
  const bool is_one_pair = items.size() == 2 && parse_time_of_day(items[0].keyword());
  std::vector<DutyHours> hours;
  for (const yaml::Value& item : is_one_pair ? std::vector{value} : items) {
    if (const std::optional<Window> window = item.window()) hours.push_back({*window});
  }
  return hours;
}

/// Along her `like`s, the first who has a `talk` key, or a file of her own name, decides.
Ref<Script> read_talk(const Draft& draft, const Character& character) {
  for (const Character* next = &character; next != nullptr; next = next->like) {
    const yaml::Value talk = next->value["talk"];
    if (talk.keyword() == "false") return {};
    if (talk.written()) return draft.scripts.find<Script>(talk);
    if (draft.scripts.contains(next->id)) return draft.scripts.at<Script>(next->id);
  }
  return {};
}

/// Stands for the spot that the game gives a newcomer.
Ref<Place> nowhere(Draft& draft, const Location& where) {
  Ref<Place>& place = draft.points[{}];
  if (!place) {
    place = draft.builder.add(Place{});
    draft.sources.places.push_back(where);
  }
  return place;
}

/// An archetype with no place keeps her schedules only if every entry names its own. Else she has a single entry.
void settle_placeless(Draft& draft, Habits& habits, std::vector<WrittenSchedule>& schedules) {
  Ref<Place> first;
  bool borrows = false;
  for (const WrittenSchedule& schedule : schedules) {
    for (const WrittenDay& day : schedule.days) {
      for (const WrittenEntry& written : day.entries) {
        if (!first) first = written.entry.place;
        borrows = borrows || written.entry.place == habits.place;
      }
    }
  }
  if (borrows) {
    schedules = read_schedules(draft, {}, habits);
  } else {
    habits.place = habits.home = first;
  }
}

Gate read_exists(Draft& draft, const Character& character, bool is_essential) {
  const yaml::Value exists = character["exists"];
  const Gate gate = draft.gate(exists);
  if (!exists || !is_essential) return gate;
  exists.key().error(
      "essential-away",
      fmt::format("\"{}\" is essential, so she is always there; take out `exists` or `essential`", character.id));
  return {};
}

Habits read_habits(Draft& draft, const Character& character, const yaml::Value& scheduler, bool keeps_shop) {
  Habits habits{.keeps_shop = keeps_shop, .where = character.value.where()};
  yaml::Value place = character["place"];
  const yaml::Value home = character["home"];
  if (!place) place = home;
  if (!place && !character.is_nobody()) place = first_scheduled_place(scheduler);
  if (!place && !character.is_nobody() && !character.lost_like && !character.wayfarer)
    static_cast<void>(character.value.required("place"));
  habits.place = !place && character.is_nobody() ? nowhere(draft, habits.where) : read_place_or_point(draft, place);
  if (character.wayfarer && character.wayfarer->trail) habits.place = character.wayfarer->first_stop;
  habits.home = home ? read_place_or_point(draft, home) : habits.place;
  habits.speed_m_s = read_speed(character["speed_m_s"], kUsualSpeedMS);
  habits.yaw = read_facing(draft, character["facing"], habits.place);
  habits.doing = read_doing(character["do"]);
  habits.is_essential = character["essential"].boolean().value_or(false);
  habits.movement_source = character["movement"];
  if (character.wayfarer) {
    read_road_habits(draft, character, habits);
    return habits;
  }
  if (habits.movement_source && character.giver({"movement"}).wayfarer) {
    character.value["like"].error("own-travel",
                                  "this leads to a wayfarer, whose `movement` only works on a trail; give "
                                  "this character one of her own, such as a `patrol`");
    return habits;
  }
  habits.movement = read_movement(draft, habits.movement_source, habits.speed_m_s);
  if (habits.movement && keeps_shop) {
    habits.movement_source.key().error(
        "shop-moves", fmt::format("\"{}\" has a `shop:` tag, so players must be able to find her; put `movement` on "
                                  "schedule entries other than work",
                                  character.id));
    habits.movement = {};
  }
  return habits;
}

void add_residents(PackBuilder& builder, const Character& character, Ref<Persona> persona, Str name) {
  const auto add = [&](const auto& full_id) {
    const std::string id = full_id(character.id);
    const Ref<Resident> resident = builder.add(Resident{builder.text(id), name, persona});
    builder.name(resident, id);
    for (const std::string& former : character.former_ids) builder.former_name(resident, full_id(former));
  };
  if (!character.count) add([](const std::string& id) { return id; });
  for (std::uint32_t number = 1; number <= character.count.value_or(0); ++number)
    add([&](const std::string& id) { return numbered_id(id, number); });
}

void read_character(Draft& draft, const Character& character) {
  PackBuilder& builder = draft.builder;
  const std::vector<std::string> tags = character["tags"].ids();
  const bool keeps_shop = std::ranges::any_of(tags, [](const std::string& tag) { return tag.starts_with("shop:"); });
  const yaml::Value& scheduler = character.giver({"schedule", "cycle", "schedules"}).value;
  Habits habits = read_habits(draft, character, scheduler, keeps_shop);
  std::vector<WrittenSchedule> schedules = read_schedules(draft, scheduler, habits);
  if (habits.place && !builder[habits.place].spot.map) settle_placeless(draft, habits, schedules);
  draft.character_tags.insert(tags.begin(), tags.end());
  const Str name = builder.text(read_name(character));

  Persona persona{.id = builder.text(character.id),
                  .speed_m_s = habits.speed_m_s,
                  .place = habits.place,
                  .home = habits.home,
                  .hours = builder.add_all(read_hours(character["hours"])),
                  .tags = builder.words(tags),
                  .zones = builder.words(character["zones"].ids()),
                  .outfit = draft.text(character["outfit"]),
                  .profile = draft.text(character["profile"]),
                  .job = draft.text(character["job"]),
                  .health = draft.text(character["health"]),
                  .exists = read_exists(draft, character, habits.is_essential),
                  .talk = read_talk(draft, character),
                  .traits = read_traits(character)};
  if (const yaml::Value animations = character["animations"]; animations && animations.expect_map(keys::kAnimations)) {
    persona.walk_animation = draft.text(animations["walk"]);
    persona.idle_animation = draft.text(animations["idle"]);
  }
  if (habits.is_essential) persona.flags |= Persona::kEssential;
  if (character["keepalive"].boolean().value_or(false)) persona.flags |= Persona::kKeepalive;
  if (character["hidden"].boolean().value_or(false)) persona.flags |= Persona::kHidden;
  if (character.is_nobody()) persona.flags |= Persona::kArchetype;
  if (draft.roster.contains(character.id)) persona.flags |= Persona::kOnRoster;
  if (character.is_nobody() && (character["name"] || draft.roster.contains(character.id))) persona.name = name;
  persona.voice = draft.text(character["voice"]);
  if (character.id.empty() || !habits.place || !habits.home) return;

  persona.schedules = add_schedules(draft, schedules);
  const Ref<Persona> ref = builder.add(persona);
  draft.sources.personas.push_back(habits.where);
  read_companion(draft, character, ref);
  builder.name(ref, character.id);
  for (const std::string& former : character.former_ids) builder.former_name(ref, former);
  if (!character.is_nobody()) add_residents(builder, character, ref, name);
}

}  // namespace

void read_characters(Draft& draft, const Cast& cast) {
  for (const Character& character : cast.characters) read_character(draft, character);
}

}  // namespace burgh
