#include <set>

#include <fmt/core.h>

#include "authoring/source/names_seen.hpp"
#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh {
namespace {

constexpr TimeMs kUsualCrossMs = 1'000;
constexpr double kLongestCrossS = 86'400;

void read_link(Draft& draft, const std::string& id, const yaml::Value& value) {
  if (!value) value.expected("a map with `from` and `to`");
  if (!value.expect_map(keys::kLink)) return;
  const std::optional<Spot> from = read_spot(draft, value.required("from"), fmt::format("the start of \"{}\"", id));
  const std::optional<Spot> to = read_spot(draft, value.required("to"), fmt::format("the end of \"{}\"", id));
  Link link = read_lock(draft, id, value);
  link.cross_ms = static_cast<std::int32_t>(
      std::max<TimeMs>(value["seconds"].seconds(0, kLongestCrossS).value_or(kUsualCrossMs), 1));
  if (!from || !to) return;
  if (*from == *to) {
    value["to"].error("bad-value", fmt::format("the link \"{}\" ends where it starts", id));
    return;
  }
  link.from = *from;
  link.to = *to;
  draft.links.define(id, draft.builder.add(link), draft.builder, value["was"]);
  draft.sources.links.push_back(value.key().where());
}

}  // namespace

Link read_lock(Draft& draft, const std::string& id, const yaml::Value& value) {
  Link link{.id = draft.builder.text(id)};
  if (value["one_way"].boolean().value_or(false)) link.flags |= Link::kOneWay;
  if (value["guards_back"].boolean().value_or(false)) link.flags |= Link::kGuardsBack;
  link.open = draft.gate(value["open"]);
  link.keys = draft.builder.words(value["keys"].ids());
  if (!link.keys.empty()) draft.door_keys.push_back(value["keys"]);
  return link;
}

void read_links(Draft& draft, const yaml::Value& links) {
  std::vector<std::pair<std::string, yaml::Value>> declared;
  for (const yaml::Value& link : links.members()) {
    if (const auto id = draft.links.declare(link.key())) declared.emplace_back(*id, link);
  }
  for (const auto& [id, link] : declared) read_link(draft, id, link);
}

void check_door_keys(Draft& draft) {
  if (draft.door_keys.empty() || draft.characters.is_forgiving()) return;
  const Pack pack = Pack::open(draft.builder.finish()).value();
  std::set<std::string> names = draft.character_tags;
  for (const std::string& id : draft.characters.ids()) names.insert(id);
  const std::vector<std::string> known(names.begin(), names.end());
  for (const yaml::Value& keys : draft.door_keys) {
    for (const yaml::Value& item : keys.items()) {
      const std::optional<std::string> key = item.id();
      if (const Ref<Resident> holder = pack.find<Resident>(key.value_or(""))) {
        NamesSeen::note("character", pack[pack[pack[holder].persona].id], NameUse::Role::kReads, item.where());
      } else if (key && draft.characters.contains(*key)) {
        NamesSeen::note("character", *key, NameUse::Role::kReads, item.where());
      }
      if (!key || names.contains(*key) || pack.find<Resident>(*key)) continue;
      const Ref<Persona> renamed = pack.find_renamed<Persona>(*key);
      const std::string hint =
          renamed ? fmt::format("; did you mean \"{}\"?", pack[pack[renamed].id]) : did_you_mean(*key, known);
      draft.diagnostics.warning("unknown-key-holder", item.where(),
                                fmt::format("nobody has the id or the tag \"{}\"{}", *key, hint));
    }
  }
}

}  // namespace burgh
