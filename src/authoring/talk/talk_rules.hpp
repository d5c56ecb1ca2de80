#pragma once

// What `town.yaml` says of talk.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "authoring/talk/street_rules.hpp"

namespace burgh {

struct WrittenScript;

struct VerbParameter {
  /// `kAny` is a number where one is written, and text otherwise.
  enum class Type { kText, kNumber, kResident, kPlace, kAny };
  std::string name;
  Type type = Type::kAny;
  bool is_optional = false;
};

struct TalkRules {
  std::string language = "en";
  bool auto_links = false;
  std::set<std::string> game_flags;
  std::map<std::string, std::vector<VerbParameter>> verbs;  ///< The town's own, by name.
  std::vector<std::string> personas;  ///< The roster. Each has Burgh's script of her id, unless the town has one.
  StreetRules street;
  std::vector<WrittenScript>* written = nullptr;  ///< If it is set, it receives the files as they were written.
};

}  // namespace burgh
