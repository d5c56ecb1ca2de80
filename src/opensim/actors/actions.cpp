#include "opensim/actors/actions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/diagnostics.hpp"
#include "opensim/actors/names.hpp"

namespace burgh::opensim {
namespace {

enum class Takes { kAnything, kVector, kNumber, kRotation, kTime, kText };

struct ActionVerb {
  std::string_view name;
  Takes first = Takes::kAnything;
  std::size_t least = 0;  ///< Arguments.
  std::string_view example;
};

constexpr std::array<ActionVerb, 26> kActionVerbs{{
    {"goto", Takes::kVector, 1, "<120,96,22>"},
    {"walk", Takes::kVector, 1, "<120,96,22>"},
    {"run", Takes::kVector, 1, "<120,96,22>"},
    {"flyto", Takes::kVector, 1, "<120,96,40>"},
    {"moveto", Takes::kVector, 1, "<120,96,22>"},
    {"tp", Takes::kVector, 1, "<120,96,22>"},
    {"gth", Takes::kNumber, 1, "30"},
    {"rise", Takes::kNumber, 1, "3.5"},
    {"rot", Takes::kRotation, 1, "NE"},
    {"stopmove"},
    {"stand"},
    {"sit"},
    {"anim", Takes::kText, 1, "dance"},
    {"say", Takes::kText, 1, "Good day."},
    {"shout", Takes::kText, 1, "Fresh fish!"},
    {"whisper", Takes::kText, 1, "Not here."},
    {"sayto", Takes::kText, 3, "KEY|7|open"},
    {"convo", Takes::kText, 2, "Ida Reed|gossip"},
    {"waituntil", Takes::kTime, 1, "19:30"},
    {"label", Takes::kText, 1, "again"},
    {"jumpto", Takes::kText, 1, "again"},
    {"end", Takes::kText, 1, "again"},
    {"stop"},
    {"start"},
    {"rand", Takes::kNumber, 1, "3"},
    {"script", Takes::kText, 1, "chores"},
}};

bool is_taken(Takes takes, std::string_view argument) {
  // The controller fills in such things as %rand%.
  if (argument.find('%') != std::string_view::npos) return true;
  switch (takes) {
    case Takes::kVector:
      return parse_vector(argument).has_value();
    case Takes::kNumber:
      return parse_real(argument).has_value();
    case Takes::kRotation:
      return parse_rotation(argument).has_value();
    case Takes::kTime:
      return parse_world_time(argument).has_value();
    default:
      return takes == Takes::kAnything || !argument.empty();
  }
}

}  // namespace

std::string verb_of(std::string_view action) {
  return name_key(action.substr(0, action.find('|')));
}

std::string_view argument_of(std::string_view action) {
  const std::vector<std::string_view> parts = split_at(action, '|');
  return parts.size() > 1 ? parts[1] : "";
}

std::string action_fault(std::string_view action) {
  const std::string name = verb_of(action);
  const auto* verb = std::ranges::find(kActionVerbs, name, &ActionVerb::name);
  if (verb == kActionVerbs.end()) {
    std::vector<std::string> known(kActionVerbs.size());
    std::ranges::transform(kActionVerbs, known.begin(), &ActionVerb::name);
    return fmt::format("there is no verb \"{}\"{}", name, did_you_mean(name, known));
  }
  if (split_at(action, '|').size() > verb->least && is_taken(verb->first, argument_of(action))) return {};
  return fmt::format("\"{}\" should be written like \"{}|{}\"", action, name, verb->example);
}

std::optional<RegionPoint> destination_of(std::string_view action) {
  const auto* verb = std::ranges::find(kActionVerbs, verb_of(action), &ActionVerb::name);
  return verb != kActionVerbs.end() && verb->first == Takes::kVector ? parse_vector(argument_of(action)) : std::nullopt;
}

}  // namespace burgh::opensim
