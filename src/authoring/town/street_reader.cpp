#include "authoring/town/street_reader.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "authoring/checks/street_checks.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh {
namespace {

std::optional<Gender> read_gender(const yaml::Value& value) {
  const std::optional<std::size_t> word = value.choice(keys::kGenders);
  return word ? std::optional(static_cast<Gender>(*word % 3)) : std::nullopt;
}

void read_precinct(Draft& draft, const yaml::Value& value) {
  const std::optional<std::string> id = value.key().id();
  if (!id) return;
  if (draft.places.contains(*id)) {
    value.key().error("duplicate-id", fmt::format("\"{}\" is a place, which a bark can name as it is", *id));
    return;
  }
  draft.street.areas.push_back(*id);
  if (!value) value.expected("a map with `min` and `max`, or a `polygon`");
  if (!value.expect_map(keys::kArea)) return;
  const Plot plot = read_plot(draft, value, "area", *id);
  if (!plot.outline.empty()) {
    draft.builder.name(draft.builder.add(Precinct{plot.map, plot.outline, plot.bottom_m, plot.top_m}), *id);
  }
}

/// Finds residents by id, and those of a `count` by their character's.
class Register {
 public:
  Register(Draft& draft, const Cast& cast) : draft_(&draft), cast_(&cast) {
    const std::span<const Resident> residents = draft.builder.all<Resident>();
    // Characters at fault have no persona, so the two lists agree only in their order.
    std::uint32_t next = 0;
    for (const Character& character : cast.characters) {
      const Ref<Persona> persona = Ref<Persona>::at(next);
      if (next == draft.builder.all<Persona>().size()) break;
      if (draft.builder[persona].id.offset != draft.builder.text(character.id).offset) continue;
      ++next;
      const auto hers = std::ranges::equal_range(residents, persona, {}, &Resident::persona);
      made_[character.id] = {
          persona,
          {static_cast<std::uint32_t>(hers.begin() - residents.begin()), static_cast<std::uint32_t>(hers.size())},
          character.count.has_value()};
    }
  }

  [[nodiscard]] Ref<Persona> persona_of(const Character& character) const {
    const auto found = made_.find(character.id);
    return found != made_.end() ? found->second.persona : Ref<Persona>();
  }

  /// Reports an id that is nobody's.
  [[nodiscard]] Range<Resident> find(const yaml::Value& value) const {
    const std::string id = value.id().value_or("");
    const std::size_t dash = id.rfind('-');
    const auto maker = dash == id.npos || made_.contains(id) ? made_.end() : made_.find(id.substr(0, dash));
    if (maker != made_.end() && maker->second.is_counted) {
      const auto number = static_cast<std::uint32_t>(std::strtoul(id.c_str() + dash + 1, nullptr, 10));
      const Range<Resident> all = maker->second.residents;
      if (number > 0 && number <= all.count && id == numbered_id(maker->first, number)) {
        NamesSeen::note("character", maker->first, NameUse::Role::kReads, value.where());
        return {all.first + number - 1, 1};
      }
    }
    // She who would have made this one is at fault, and that has been reported.
    const std::string stem = id.substr(0, dash);
    if (!draft_->characters.contains(id) && draft_->characters.contains(stem) && !made_.contains(stem)) return {};
    const auto character = id.empty() ? Ref<Character>() : draft_->characters.find<Character>(value);
    if (character && cast_->characters[character.index()].is_archetype) {
      value.error("unknown-resident", fmt::format("\"{}\" is an archetype, and no resident", id));
    }
    const auto found = made_.find(id);
    return found != made_.end() ? found->second.residents : Range<Resident>();
  }

 private:
  struct Made {
    Ref<Persona> persona;
    Range<Resident> residents;
    bool is_counted = false;
  };

  Draft* draft_;
  const Cast* cast_;
  std::unordered_map<std::string, Made> made_;
};

Str read_own_category(Draft& draft, const Character& character) {
  if (const yaml::Value category = character["category"]) {
    const std::optional<std::string> name = category.id();
    if (name) draft.street.check_category(*name, category.where(), draft.diagnostics);
    return draft.builder.text(name.value_or(""));
  }
  const auto is_shop = [](const yaml::Value& tag) { return tag.keyword().starts_with("shop:"); };
  return std::ranges::any_of(character["tags"].items(), is_shop) ? draft.builder.text("vendor") : Str();
}

/// Gentler slopes are ground, which the baked floors stand for.
void add_walls(PackBuilder& builder, Ref<Map> map, const Level& level) {
  constexpr float kSteepest = 0.72F;
  for (const auto& [first, second, third] : level.triangles) {
    const Wall wall{map, level.vertices[first], level.vertices[second], level.vertices[third]};
    const Vec3 u = wall.b - wall.a;
    const Vec3 v = wall.c - wall.a;
    const Vec3 normal{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    if (std::abs(normal.y) < kSteepest * distance({}, normal)) builder.add(wall);
  }
}

/// So that a line whose role only one resident can play is known to be hers, such as for recording it.
void name_speakers(PackBuilder& builder, const Pack& pack, const Patter& playlet) {
  const std::span<const Answer> answers = pack[pack[playlet.topic].answers];
  for (std::size_t line = 0; line < std::min<std::size_t>(playlet.lines.count, answers.size()); ++line) {
    const Role& role = pack[playlet.roles.ref(pack[playlet.lines.ref(line)].role)];
    if (role.is_tag != 0 || !pack.find<Resident>(pack[role.who])) continue;
    for (const Beat& beat : pack[answers[line].beats]) builder[pack.ref(beat)].speaker = role.who;
  }
}

}  // namespace

void finish_street(Draft& draft, bool has_plan) {
  const std::span<const Patter> patters = draft.builder.all<Patter>();
  if (patters.empty()) return;
  if (std::ranges::count(patters, Patter::Kind::kPlaylet, &Patter::kind) > 0 && !draft.characters.is_forgiving()) {
    const Pack pack = Pack::open(draft.builder.finish()).value();
    check_playlets(pack, draft.street_sources.patters, draft.street_sources.roles, has_plan, draft.diagnostics);
    for (const Patter& patter : pack.all<Patter>()) name_speakers(draft.builder, pack, patter);
  }
  const std::vector<Level>& levels = draft.snapper.levels();
  for (std::size_t map = 0; map < levels.size(); ++map) add_walls(draft.builder, Ref<Map>::at(map), levels[map]);
}

void read_street(Draft& draft, const yaml::Value& street, const Cast& cast) {
  StreetRules& rules = draft.street;
  rules.sources = &draft.street_sources;
  rules.areas = draft.places.ids();
  rules.has_ties = std::ranges::any_of(cast.characters, [](const Character& character) {
    return character.value["friends"] || character.value["acquaintances"];
  });
  if (!street.expect_map(keys::kStreet)) return;
  StreetSettings settings;
  settings.earshot_m = street["earshot_m"].real(1, 200).value_or(settings.earshot_m);
  rules.categories = street["categories"].ids();
  settings.categories = draft.builder.words(rules.categories);
  if (street["leaders"]) {
    const std::vector<yaml::Value> leaders = street["leaders"].items();
    settings.leads.fill(static_cast<std::uint32_t>(leaders.size()));
    for (auto place = static_cast<std::uint32_t>(leaders.size()); place-- > 0;) {
      if (const auto gender = read_gender(leaders[place])) settings.leads[static_cast<std::size_t>(*gender)] = place;
    }
  }
  draft.builder.add(settings);
  for (const yaml::Value& emote : street["emotes"].members()) {
    if (!emote) emote.expected("a number of seconds");
    const auto length_ms = static_cast<std::int32_t>(emote.seconds(0, 60).value_or(0));
    draft.builder.add(EmoteLength{draft.text(emote.key()), length_ms});
  }
  for (const yaml::Value& area : street["areas"].members()) read_precinct(draft, area);
}

Range<Word> read_quarrels(Draft& draft, const yaml::Value& neg) {
  if (!neg) return {};
  std::ranges::copy(neg.items(), std::back_inserter(draft.quarrels));
  return draft.builder.words(neg.ids());
}

void read_standings(Draft& draft, const Cast& cast) {
  const Register known(draft, cast);
  for (const yaml::Value& id : draft.quarrels) static_cast<void>(known.find(id));
  for (const Character& character : cast.characters) {
    std::vector<Tie> ties;
    for (const yaml::Value& id : character["friends"].items()) ties.push_back({known.find(id), 1});
    for (const yaml::Value& id : character["acquaintances"].items()) ties.push_back({known.find(id), 0});
    Standing standing{known.persona_of(character), read_gender(character["gender"]).value_or(Gender::kNeutral),
                      read_own_category(draft, character)};
    if (!standing.persona || (ties.empty() && standing.gender == Gender::kNeutral && standing.category.empty()))
      continue;
    standing.ties = draft.builder.add_all(ties);
    draft.builder.add(standing);
  }
}

}  // namespace burgh
