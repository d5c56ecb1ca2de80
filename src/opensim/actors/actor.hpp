#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "opensim/actors/json_tree.hpp"

namespace burgh::opensim {

struct Profile {
  std::string about;  ///< These two are labels.
  std::string image;
  std::string about_uuid;
  std::string image_uuid;
};

struct ShiftEntry {
  Location where;
  std::string start;  ///< As written.
  int start_s = 0;
  std::string type;
  bool is_gone = false;  ///< She sleeps or is despawned.
  std::string pos;       ///< Failing her own, where the entries before leave her. Empty if none does.
  std::string rot;
  std::vector<std::string> actions;
  std::string outfit;  ///< A UUID, or empty for none.
};

struct Shift {
  std::vector<ShiftEntry> entries;  ///< At least one, in order of time.
  std::vector<std::string> neg;
  std::string outfit;
  std::optional<Profile> profile;
};

/// What an actor's file says.
struct Actor {
  std::string name;
  std::string first_name;
  std::string last_name;
  std::string gender = "n";
  bool keepalive = false;
  bool autospawn = false;
  std::vector<std::string> zones;
  std::string zones_json = "[]";  ///< As written, since some owners number their zones.
  std::string outfit;
  Profile profile;
  std::vector<std::pair<std::string, std::string>> animations;
  std::vector<std::string> acquaintances;
  std::vector<std::string> friends;
  std::vector<Shift> cycle;  ///< At least one.
};

/// Reports every fault, and gives nothing if one is an error. `stem` is her name if the file gives none.
[[nodiscard]] std::optional<Actor> read_actor(const JsonNode& root, const std::string& file, std::string_view stem,
                                              Diagnostics& diagnostics);

/// The first word of a name, and the rest.
[[nodiscard]] std::pair<std::string, std::string> split_name(std::string_view name);

}  // namespace burgh::opensim
