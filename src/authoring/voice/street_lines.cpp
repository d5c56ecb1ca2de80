#include "authoring/voice/street_lines.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "runtime/street/casting.hpp"
#include "runtime/street/repertoire.hpp"
#include "runtime/street/ties.hpp"

namespace burgh {
namespace {

/// For one speaker's line. Two roles that are cast from a crowd would otherwise need thousands of clips.
constexpr std::size_t kMostCastings = 100;

using Candidates = std::vector<Speaker>;

bool names_role(const Pack& pack, const Beat& beat, const Role& role) {
  return std::ranges::any_of(pack[beat.pieces], [&](const Piece& piece) {
    return piece.kind == Piece::Kind::kArgument && pack[piece.text] == pack[role.name];
  });
}

/// Every way to cast the other roles that the beat names. The first of each is left for the speaker.
std::vector<std::vector<NamedPerson>> castings_of(const Pack& pack, const Patter& scene, const Beat& beat,
                                                  std::uint32_t own_role, std::span<const Candidates> by_role) {
  const NamedPerson speaker{pack[pack[scene.roles.ref(own_role)].name], {}};
  std::vector<std::vector<NamedPerson>> castings{{speaker}};
  for (std::uint32_t at = 0; at < by_role.size(); ++at) {
    const Role& role = pack[scene.roles.ref(at)];
    if (at == own_role || !names_role(pack, beat, role)) continue;
    if (castings.size() * by_role[at].size() > kMostCastings) return {{speaker}};
    std::vector<std::vector<NamedPerson>> longer;
    for (const std::vector<NamedPerson>& casting : castings) {
      for (const Speaker& who : by_role[at]) longer.emplace_back(casting).push_back({pack[role.name], who});
    }
    castings = std::move(longer);
  }
  return castings;
}

void visit_scene(const Pack& pack, const Patter& scene, std::span<const Candidates> by_role,
                 const StreetLineVisitor& visit) {
  for (std::uint32_t line = 0; line < scene.lines.count; ++line) {
    const std::uint32_t role = pack[scene.lines.ref(line)].role;
    if (role >= by_role.size()) continue;
    for (const Beat& beat : pack[pack[pack[scene.topic].answers.ref(line)].beats]) {
      for (std::vector<NamedPerson>& named : castings_of(pack, scene, beat, role, by_role)) {
        for (const Speaker& speaker : by_role[role]) {
          named.front().who = speaker;
          visit(speaker, beat, named);
        }
      }
    }
  }
}

void visit_pair(const Pack& pack, street::Repertoire& repertoire, const Speaker& her, const Speaker& other,
                bool is_friend, const StreetLineVisitor& visit) {
  const std::array<NamedPerson, 2> named{{{"other", other}, {"friend", other}}};
  for (const Patter* greeting : repertoire.greetings(her.persona)) {
    for (const Answer& answer : pack[pack[greeting->topic].answers]) {
      for (const Beat& beat : pack[answer.beats]) visit(her, beat, std::span(named).first(is_friend ? 2 : 1));
    }
  }
  if (!is_friend) return;
  const std::array<Candidates, 2> by_role{Candidates{her}, Candidates{other}};
  for (const Patter* chat : repertoire.chats(her.persona)) visit_scene(pack, *chat, by_role, visit);
}

}  // namespace

std::vector<Speaker> without_doubles(std::vector<Speaker> people) {
  const auto doubles = std::ranges::unique(
      people, [](const Speaker& a, const Speaker& b) { return a.persona == b.persona && a.name == b.name; });
  people.erase(doubles.begin(), doubles.end());
  return people;
}

void visit_street_lines(const Pack& pack, const std::vector<Speaker>& everyone, const StreetLineVisitor& visit) {
  street::Repertoire repertoire(pack);
  for (const Speaker& her : without_doubles(everyone)) {
    for (const Tie& tie : pack[street::standing_of(pack, her.persona).ties]) {
      Candidates listed;
      for (std::uint32_t at = 0; at < tie.whom.count; ++at) listed.push_back(Speaker::of(pack, tie.whom.ref(at)));
      for (const Speaker& other : without_doubles(std::move(listed)))
        visit_pair(pack, repertoire, her, other, tie.is_friend != 0, visit);
    }
  }
  for (const Patter* playlet : repertoire.playlets()) {
    std::vector<Candidates> by_role;
    for (const Role& role : pack[playlet->roles]) {
      Candidates able;
      std::ranges::copy_if(everyone, std::back_inserter(able), [&](const Speaker& her) {
        return street::can_play(pack, {her.id, her.name, her.persona}, role);
      });
      by_role.push_back(without_doubles(std::move(able)));
    }
    visit_scene(pack, *playlet, by_role, visit);
  }
}

}  // namespace burgh
