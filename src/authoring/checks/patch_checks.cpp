#include "authoring/checks/patch_checks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <fmt/core.h>

#include "authoring/checks/lost_ground.hpp"
#include "runtime/pack/layout.hpp"
#include "runtime/pack/lot_records.hpp"
#include "runtime/pack/residents_of.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
namespace {

/// Each hint reads every new id.
constexpr int kMostHints = 200;

/// Something that only one of the packs has.
struct Stray {
  std::string id;
  std::vector<std::string> traits;  ///< What a rename would leave as it is.
  Location where;
};

/// The topics of a script and of all that it includes, by key, with the file that each is in.
std::map<std::string, std::pair<const Topic*, std::string_view>> topics_of(const Pack& pack, Ref<Script> script) {
  std::map<std::string, std::pair<const Topic*, std::string_view>> topics;
  for (const ScriptLayer layer : pack[pack[script].layers]) {
    const Script& file = pack[layer.script];
    for (const Topic& topic : pack[file.topics])
      topics.try_emplace(std::string(pack[topic.key]), &topic, pack[file.id]);
  }
  return topics;
}

/// Every flag that is set or read.
std::set<std::string> flags_of(const Pack& pack) {
  std::set<std::string> flags;
  for (const Action& action : pack.all<Action>()) {
    using enum Action::Verb;
    if (action.verb == kSet || action.verb == kClear || action.verb == kAdd) flags.emplace(pack[action.name]);
  }
  for (const GateTerm& term : pack.all<GateTerm>()) {
    if (term.kind == GateTerm::Kind::kFlag) flags.emplace(pack[term.name]);
  }
  for (const RenamedFlag& flag : pack.all<RenamedFlag>()) flags.emplace(pack[flag.id]);
  return flags;
}

std::vector<std::string> traits_of(const Pack& pack, const Place& place) {
  return {fmt::format("{} {} {}", pack[pack[place.spot.map].id], place.spot.at.x, place.spot.at.z),
          std::string(pack[place.name])};
}

std::vector<std::string> traits_of(const Pack& pack, const Map& map) {
  return {fmt::format("{} {} {}", map.max.x, map.max.z, pack[map.faces].size())};
}

std::vector<std::string> traits_of(const Pack& pack, const Lot& lot) {
  const Vec3 corner = pack[lot.outline.ref(0)].at;
  return {fmt::format("{} {} {}", pack[pack[lot.map].id], corner.x, corner.z), std::string(pack[lot.name])};
}

std::vector<std::string> traits_of(const Pack& /*pack*/, const Fact& /*fact*/) {
  return {};
}

std::vector<std::string> traits_of(const Pack& pack, const Persona& persona) {
  const std::span<const Resident> residents = residents_of(pack, pack.ref(persona));
  return {std::string(residents.empty() ? "" : pack[residents.front().name]), std::string(pack[pack[persona.talk].id]),
          traits_of(pack, pack[persona.place]).front()};
}

std::vector<std::string> traits_of(const Pack& pack, const Topic& topic) {
  std::vector<std::string> lines;
  for (const Answer& answer : pack[topic.answers])
    lines.emplace_back(pack[pack[pack[answer.beats.ref(0)].pieces.ref(0)].text]);
  return lines;
}

class PatchCheck {
 public:
  PatchCheck(const Pack& old, const Pack& fresh, const TownSources& sources, Diagnostics& diagnostics)
      : old_(old), fresh_(fresh), sources_(sources), diagnostics_(diagnostics) {}

  void run() {
    check_people();
    check_named<Place>("lost-place", "place", sources_.places, "saved orders to go there keep only its point");
    check_named<Fact>("lost-fact", "fact", sources_.facts, "its saved value goes unused");
    check_named<Map>("lost-map", "map", sources_.maps, "whoever a save left there is put back on her schedule");
    check_named<Lot>("lost-lot", "lot", sources_.lots, "the people whom its owner placed are left out");
    check_former<Lot>("lost-lot", "lot");
    check_former<Persona>("lost-resident", "character");
    check_former<Place>("lost-place", "place");
    check_former<Fact>("lost-fact", "fact");
    check_former<Map>("lost-map", "map");
    check_former<RenamedFlag>("lost-flag", "flag");
    check_roster();
    check_topics();
    check_flags();
    check_ground();
  }

 private:
  [[nodiscard]] const Location& where(const std::vector<Location>& list, std::uint32_t index) const {
    return index < list.size() ? list[index] : sources_.town;
  }

  /// The newcomer most like what is gone: by what they share, else by spelling, else as the only one of each.
  const Stray* successor(const Stray& gone, std::size_t gone_count, const std::vector<Stray>& added) {
    if (++hints_ > kMostHints) return nullptr;
    const Stray* best = nullptr;
    std::ptrdiff_t most = 0;
    for (const Stray& other : added) {
      const bool is_near = !did_you_mean(gone.id, {&other.id, 1}).empty() ||
                           other.id.find(gone.id) != std::string::npos || gone.id.find(other.id) != std::string::npos;
      const std::ptrdiff_t score =
          (is_near ? 1 : 0) + std::ranges::count_if(gone.traits, [&](const std::string& trait) {
            return !trait.empty() && std::ranges::count(other.traits, trait) != 0;
          });
      if (score > most) best = &other;
      most = std::max(most, score);
    }
    return best == nullptr && gone_count == 1 && added.size() == 1 ? added.data() : best;
  }

  void report(std::string_view code, std::string_view kind, const std::vector<Stray>& gone,
              const std::vector<Stray>& added, std::string_view loss) {
    for (const Stray& each : gone) {
      const Stray* heir = successor(each, gone.size(), added);
      const std::string hint =
          heir != nullptr ? fmt::format("; did you mean `was: {}` on \"{}\"?", each.id, heir->id) : "";
      diagnostics_.warning(code, heir != nullptr ? heir->where : each.where,
                           fmt::format("the {} \"{}\" is gone, so {}{}", kind, each.id, loss, hint));
    }
  }

  /// The fresh records that neither have nor had an old one's id.
  template <class T>
  [[nodiscard]] std::vector<Stray> added(const std::vector<Location>& list) const {
    std::set<Ref<T>> kept;
    for (const T& record : old_.all<T>()) kept.insert(fresh_.find_renamed<T>(old_[record.id]));
    std::vector<Stray> strays;
    for (const T& record : fresh_.all<T>()) {
      const Ref<T> ref = fresh_.ref(record);
      if (record.id.empty() || kept.contains(ref)) continue;
      strays.push_back({std::string(fresh_[record.id]), traits_of(fresh_, record), where(list, ref.index())});
    }
    return strays;
  }

  template <class T>
  void check_named(std::string_view code, std::string_view kind, const std::vector<Location>& list,
                   std::string_view loss) {
    std::vector<Stray> gone;
    for (const T& record : old_.all<T>()) {
      if (record.id.empty() || fresh_.find_renamed<T>(old_[record.id])) continue;
      gone.push_back({std::string(old_[record.id]), traits_of(old_, record), sources_.town});
    }
    report(code, kind, gone, added<T>(list), loss);
  }

  /// A save that has not been loaded since an earlier rename still has the name from before it.
  template <class T>
  void check_former(std::string_view code, std::string_view kind) {
    for (const Name& name : old_.all<Name>()) {
      if (name.table != T::kTable || name.former == 0 || fresh_.find_renamed<T>(old_[name.text])) continue;
      diagnostics_.warning(
          code, sources_.town,
          fmt::format("the {} \"{}\" was \"{}\", and no `was` says so any more; saves from before that "
                      "rename lose it",
                      kind, old_[old_[Ref<T>{name.number}].id], old_[name.text]));
    }
  }

  void check_people() {
    constexpr std::string_view kLoss = "what players did and said with her goes unused";
    std::vector<Stray> people;
    std::vector<Stray> archetypes;
    for (const Persona& persona : old_.all<Persona>()) {
      const Ref<Persona> heir = fresh_.find_renamed<Persona>(old_[persona.id]);
      const std::span<const Resident> residents = residents_of(old_, old_.ref(persona));
      std::vector<std::string_view> lost;
      for (const Resident& resident : residents) {
        if (!fresh_.find_renamed<Resident>(old_[resident.id])) lost.push_back(old_[resident.id]);
      }
      if (!heir && lost.size() == residents.size()) {
        (residents.empty() ? archetypes : people)
            .push_back({std::string(old_[persona.id]), traits_of(old_, persona), sources_.town});
      } else if (!lost.empty()) {
        const std::string others = lost.size() > 1 ? fmt::format(", with {} more of her `count`", lost.size() - 1) : "";
        diagnostics_.warning("lost-resident", where(sources_.personas, heir.index()),
                             fmt::format("the resident \"{}\" is gone{}, so {}", lost.front(), others, kLoss));
      }
    }
    const std::vector<Stray> newcomers = added<Persona>(sources_.personas);
    report("lost-resident", "character", people, newcomers, kLoss);
    report("lost-archetype", "archetype", archetypes, newcomers, "residents whom the game added from it are left out");
  }

  void check_roster() {
    for (const Persona& persona : old_.all<Persona>()) {
      const Ref<Persona> heir = fresh_.find_renamed<Persona>(old_[persona.id]);
      if (!heir || (persona.flags & ~fresh_[heir].flags & Persona::kOnRoster) == 0) continue;
      diagnostics_.warning(
          "lost-archetype", where(sources_.personas, heir.index()),
          fmt::format("\"{}\" is off the roster, so she is left out wherever an owner placed her", old_[persona.id]));
    }
  }

  void check_script(Ref<Script> old_script, Ref<Script> script) {
    const auto before = topics_of(old_, old_script);
    const auto after = topics_of(fresh_, script);
    std::set<std::string, std::less<>> known;
    std::vector<Stray> newcomers;
    for (const auto& [key, entry] : after) {
      bool is_new = !before.contains(key);
      known.insert(key);
      for (const Word& former : fresh_[entry.first->former_keys])
        is_new = !before.contains(*known.emplace(fresh_[former.text]).first) && is_new;
      if (is_new) newcomers.push_back({key, traits_of(fresh_, *entry.first), talk_file(entry.second)});
    }
    std::map<std::string_view, std::vector<Stray>> gone;
    for (const auto& [key, entry] : before) {
      if (!known.contains(key))
        gone[entry.second].push_back({key, traits_of(old_, *entry.first), talk_file(entry.second)});
    }
    for (const auto& [file, topics] : gone) {
      report("lost-topic", "topic", topics, newcomers,
             fmt::format("those who talk from \"{}\" forget who has heard it", file));
    }
  }

  [[nodiscard]] Location talk_file(std::string_view script) const {
    const auto file = sources_.scripts.find(script);
    return file != sources_.scripts.end() ? file->second : sources_.town;
  }

  void check_topics() {
    std::set<std::pair<Ref<Script>, Ref<Script>>> pairs;
    for (const Persona& persona : old_.all<Persona>()) {
      const Ref<Persona> heir = fresh_.find_renamed<Persona>(old_[persona.id]);
      if (heir && pairs.emplace(persona.talk, fresh_[heir].talk).second) check_script(persona.talk, fresh_[heir].talk);
    }
  }

  void check_flags() {
    const std::set<std::string> before = flags_of(old_);
    std::set<std::string> after = flags_of(fresh_);
    std::vector<Stray> gone;
    for (const std::string& flag : before) {
      const Ref<RenamedFlag> heir = fresh_.find_renamed<RenamedFlag>(flag);
      if (after.erase(heir ? std::string(fresh_[fresh_[heir].id]) : flag) == 0 && !heir)
        gone.push_back({flag, {}, sources_.town});
    }
    std::vector<Stray> newcomers;
    newcomers.reserve(after.size());
    for (const std::string& flag : after) newcomers.push_back({flag, {}, sources_.town});
    report("lost-flag", "flag", gone, newcomers, "nothing reads what players have saved in it");
  }

  void check_ground() {
    const Atlas old_atlas(old_);
    const Atlas atlas(fresh_);
    Navigator old_navigator(old_atlas);
    Navigator navigator(atlas);
    for (const Map& map : old_.all<Map>()) {
      const Ref<Map> heir = fresh_.find_renamed<Map>(old_[map.id]);
      if (!heir) continue;
      const LostGround lost = find_lost_ground(old_, old_navigator, old_.ref(map), fresh_, navigator, heir);
      if (lost.area_m2 == 0) continue;
      diagnostics_.warning(
          "lost-ground", where(sources_.maps, heir.index()),
          fmt::format("about {:.1f} m² of the map \"{}\", between [{:.1f}, {:.1f}] and [{:.1f}, {:.1f}], can no longer "
                      "be walked, so whoever a save left there is put back on her schedule",
                      lost.area_m2, fresh_[fresh_[heir].id], lost.min.x, lost.min.z, lost.max.x, lost.max.z));
    }
  }

  const Pack& old_;
  const Pack& fresh_;
  const TownSources& sources_;
  Diagnostics& diagnostics_;
  int hints_ = 0;
};

}  // namespace

void check_patch(const Pack& old, const Pack& fresh, const TownSources& sources, Diagnostics& diagnostics) {
  PatchCheck(old, fresh, sources, diagnostics).run();
}

}  // namespace burgh
