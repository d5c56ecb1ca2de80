#include "runtime/nav/link_graph.hpp"

#include <algorithm>

namespace burgh::nav {
namespace {

std::pair<Ref<Map>, std::uint32_t> island_of(const Terrains& terrains, const Stand& stand) {
  return {stand.spot.map, terrains[stand.spot.map].mesh.faces()[stand.hold.face].island};
}

}  // namespace

LinkGraph::LinkGraph(const Terrains& terrains) {
  const auto add_zone = [&](const Stand& stand) {
    const auto [entry, added] =
        zone_numbers_.emplace(island_of(terrains, stand), static_cast<std::uint32_t>(zones_.size()));
    if (added) zones_.push_back({.least_cost = terrains[stand.spot.map].mesh.least_cost()});
    return entry->second;
  };
  const Pack& pack = terrains.pack();
  for (const Link& link : pack.all<Link>()) {
    const std::optional<Stand> from = terrains.stand(link.from);
    const std::optional<Stand> to = terrains.stand(link.to);
    if (!from || !to) continue;
    const std::uint32_t from_zone = add_zone(*from);
    const std::uint32_t to_zone = add_zone(*to);
    crossings_.push_back({pack.ref(link), false, *from, *to, from_zone, to_zone});
    if ((link.flags & Link::kOneWay) == 0) crossings_.push_back({pack.ref(link), true, *to, *from, to_zone, from_zone});
  }
  find_dead_ends();
  for (std::uint32_t number = 0; number < crossings_.size(); ++number) {
    const Crossing& crossing = crossings_[number];
    if (zones_[crossing.to_zone].hangs_on == crossing.from_zone) {
      zones_[crossing.to_zone].way_in = number;
    } else {
      zones_[crossing.from_zone].exits.push_back(number);
    }
    if (zones_[crossing.from_zone].hangs_on == crossing.to_zone) {
      zones_[crossing.from_zone].way_out = number;
    } else {
      zones_[crossing.to_zone].entrances.push_back(number);
    }
  }
}

/// Peels off zones with one link, again and again.
void LinkGraph::find_dead_ends() {
  std::vector<std::vector<std::uint32_t>> neighbours(zones_.size());
  for (const Crossing& crossing : crossings_) {
    if (crossing.back) continue;
    neighbours[crossing.from_zone].push_back(crossing.to_zone);
    neighbours[crossing.to_zone].push_back(crossing.from_zone);
  }
  std::vector<std::size_t> links_left(zones_.size());
  std::vector<std::uint32_t> leaves;
  for (std::uint32_t zone = 0; zone < zones_.size(); ++zone) {
    links_left[zone] = neighbours[zone].size();
    if (links_left[zone] == 1) leaves.push_back(zone);
  }
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const std::uint32_t leaf = leaves[i];
    if (links_left[leaf] != 1) continue;
    links_left[leaf] = 0;
    const std::uint32_t stem = *std::ranges::find_if(neighbours[leaf], [&](auto zone) { return links_left[zone] > 0; });
    zones_[leaf].hangs_on = stem;
    if (--links_left[stem] == 1) leaves.push_back(stem);
  }
}

std::uint32_t LinkGraph::zone_of(const Terrains& terrains, const Stand& stand) const {
  const auto entry = zone_numbers_.find(island_of(terrains, stand));
  return entry == zone_numbers_.end() ? kNone : entry->second;
}

}  // namespace burgh::nav
