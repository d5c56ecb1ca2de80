#include "authoring/town/personas.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/names_seen.hpp"

namespace burgh {
namespace {

/// Each has the conversation of her id in talk/archetypes, and a voice of espeak-ng's.
constexpr std::string_view kShippedPersonas = R"(
- id: innkeeper
  archetype: true
  name: Bess Tapley
  job: innkeeper
  health: My feet have given notice. The rest of me is staying on.
  voice: en-gb-x-gbclan+f4
  speed_m_s: 1.2
- id: herald
  archetype: true
  name: Crispin Vane
  job: herald
  health: In excellent voice, as the next street will confirm.
  voice: en-gb-x-rp+m3
- id: angler
  archetype: true
  name: Old Perrin
  job: angler
  health: Damp.
  voice: en-gb-scotland+m1
  speed_m_s: 0.9
- id: gardener
  archetype: true
  name: Ysolde Thorne
  job: gardener
  health: Nothing wrong with me that a hard pruning would not cure.
  voice: en-gb+f2
  speed_m_s: 1.0
- id: sentry
  archetype: true
  name: Corporal Hale
  job: sentry
  health: Fit for duty. One blister, which has been reported.
  voice: en-gb-x-gbcwmd+f1
- id: minstrel
  archetype: true
  name: Florian Lark
  job: minstrel
  health: Heartbroken, thank you. It is very good for the work.
  voice: en-029+m2
  speed_m_s: 1.1
)";

constexpr std::size_t kLongestPersonaId = 100;

std::string_view roster_fault(const Character& character) {
  if (!character.is_archetype) return "she needs `archetype: true`";
  if (character.id.size() > kLongestPersonaId) return "her id has more than 100 bytes";
  if (character["schedule"] || character["schedules"] || character["cycle"]) return "she must have no schedule";
  return character["movement"] ? "she must have no `movement`, since her owner lays her route" : "";
}

}  // namespace

std::vector<yaml::Value> shipped_personas(Draft& draft, Cast& cast) {
  if (draft.roster.empty()) return {};
  const yaml::File& file =
      *cast.files.emplace_back(yaml::parse(kShippedPersonas, "(Burgh's personas)", draft.diagnostics));
  std::vector<std::string> known = draft.characters.ids();
  std::vector<yaml::Value> wanted;
  for (const yaml::Value& persona : yaml::Value(*file.documents.front(), "character", draft.diagnostics).items()) {
    const std::string& id = known.emplace_back(persona["id"].keyword());
    if (draft.roster.contains(id) && !draft.characters.contains(id)) wanted.push_back(persona);
  }
  for (const auto& [id, item] : draft.roster) {
    if (draft.characters.is_forgiving() || std::ranges::count(known, id) != 0) continue;
    item.error("unknown-character",
               fmt::format("neither the town nor Burgh has a persona \"{}\"{}", id, did_you_mean(id, known)));
  }
  return wanted;
}

void check_roster(Draft& draft, const Cast& cast) {
  for (const Character& character : cast.characters) {
    const auto listed = draft.roster.find(character.id);
    if (listed == draft.roster.end()) continue;
    NamesSeen::note("character", character.id, NameUse::Role::kReads, listed->second.where());
    if (const std::string_view fault = roster_fault(character); !fault.empty()) {
      const Location where = character.value.where();
      listed->second.error("bad-persona", fmt::format("\"{}\", at {}:{}, cannot be on the roster: {}", character.id,
                                                      where.file, where.line, fault));
    }
  }
}

}  // namespace burgh
