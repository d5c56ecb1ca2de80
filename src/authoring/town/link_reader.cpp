#include <fmt/core.h>

#include "authoring/town/keys.hpp"
#include "authoring/town/points.hpp"
#include "authoring/town/readers.hpp"
#include "runtime/pack/map_records.hpp"

namespace burgh {
namespace {

constexpr TimeMs kUsualCrossMs = 1'000;
constexpr double kLongestCrossS = 86'400;

void read_link(Draft& draft, const std::string& id, const yaml::Value& value, IdTable& ids) {
  if (!value) value.expected("a map with `from` and `to`");
  if (!value.expect_map(keys::kLink)) return;
  const std::optional<Spot> from = read_spot(draft, value.required("from"), fmt::format("the start of \"{}\"", id));
  const std::optional<Spot> to = read_spot(draft, value.required("to"), fmt::format("the end of \"{}\"", id));
  Link link{.id = draft.builder.text(id)};
  link.cross_ms = static_cast<std::int32_t>(
      std::max<TimeMs>(value["seconds"].seconds(0, kLongestCrossS).value_or(kUsualCrossMs), 1));
  if (value["one_way"].boolean().value_or(false)) link.flags |= Link::kOneWay;
  if (value["guards_back"].boolean().value_or(false)) link.flags |= Link::kGuardsBack;
  link.open = draft.gate(value["open"]);
  link.keys = draft.builder.words(value["keys"].ids());
  if (!from || !to) return;
  if (*from == *to) {
    value["to"].error("bad-value", fmt::format("the link \"{}\" ends where it starts", id));
    return;
  }
  link.from = *from;
  link.to = *to;
  ids.define(id, draft.builder.add(link), draft.builder, value["was"]);
  draft.sources.links.push_back(value.key().where());
}

}  // namespace

void read_links(Draft& draft, const yaml::Value& links) {
  IdTable ids("link", draft.diagnostics);
  std::vector<std::pair<std::string, yaml::Value>> declared;
  for (const yaml::Value& link : links.members()) {
    if (const auto id = ids.declare(link.key())) declared.emplace_back(*id, link);
  }
  for (const auto& [id, link] : declared) read_link(draft, id, link, ids);
}

}  // namespace burgh
