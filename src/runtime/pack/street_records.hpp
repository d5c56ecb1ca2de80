#pragma once

// What people say unasked, and the ties between them. The words themselves are topics, answers and beats.

#include <array>

#include "runtime/pack/map_records.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
BURGH_BEGIN_RECORDS

/// The script whose greetings and chats serve those who have none of their own.
inline constexpr const char* kNeighbourScript = "neighbour";

/// One part in a scene.
struct Role {
  static constexpr std::uint32_t kTable = 105;
  Str name;
  Str who;  ///< The id of a resident or of a character with a count, or a tag. Empty in a chat.
  std::uint32_t is_tag = 0;
};

/// Goes with the answer at the same position in the scene's topic.
struct SceneLine {
  static constexpr std::uint32_t kTable = 106;
  std::uint32_t role = 0;  ///< A position among the scene's roles.
  std::int32_t delay_ms = 0;
};

/// When a street topic, such as `== @bark rye`, is said. They are in the order of their topics.
struct Patter {
  static constexpr std::uint32_t kTable = 104;
  /// The numbers of `burgh_speech_kind`.
  enum class Kind : std::uint32_t { kBark, kHail, kReaction, kGreeting, kChat, kPlaylet };
  enum class Trigger : std::uint32_t { kNear, kCadence, kEnter, kEvent };
  static constexpr std::uint32_t kEssential = 1;
  static constexpr std::uint32_t kAsksDoing = 2;  ///< Its gate does, so it may be said by a sleeper.
  std::uint64_t id = 0;                           ///< The hash of its script's id and its topic's key.
  TimeMs every_ms = 0;
  TimeMs recheck_ms = 0;
  TimeMs rest_ms = 0;  ///< Or a scene's cooldown.
  Ref<Topic> topic;
  Ref<Script> script;
  Kind kind = Kind::kBark;
  Trigger trigger = Trigger::kNear;
  Str name;
  Str subject;  ///< The event, area or place of its trigger.
  Str category;
  Range<Role> roles;
  Range<SceneLine> lines;
  float chance = 1;
  float within_m = 0;
  std::uint32_t flags = 0;
  std::uint32_t unused = 0;

  [[nodiscard]] constexpr bool is_scene() const { return kind == Kind::kChat || kind == Kind::kPlaylet; }
};

enum class Gender : std::uint32_t { kNeutral, kFemale, kMale };

/// Someone whom a character lists, or all who are made by one `count`.
struct Tie {
  static constexpr std::uint32_t kTable = 107;
  Range<Resident> whom;
  std::uint32_t is_friend = 0;
};

/// A persona's standing in the street. They are in the order of their personas, and one with nothing to say has none.
struct Standing {
  static constexpr std::uint32_t kTable = 108;
  Ref<Persona> persona;
  Gender gender = Gender::kNeutral;
  Str category;
  Range<Tie> ties;
};

/// Ground that a bark's trigger can name.
struct Precinct {
  static constexpr std::uint32_t kTable = 109;
  Ref<Map> map;
  Range<Corner> outline;
  float bottom_m = 0;
  float top_m = 0;
};

/// A steep triangle of a level, which cannot be seen through. Only a town with street topics keeps them.
struct Wall {
  static constexpr std::uint32_t kTable = 112;
  Ref<Map> map;
  Vec3 a;
  Vec3 b;
  Vec3 c;
};

struct EmoteLength {
  static constexpr std::uint32_t kTable = 110;
  Str name;
  std::int32_t length_ms = 0;
};

/// The `street` key of `town.yaml`.
struct StreetSettings {
  static constexpr std::uint32_t kTable = 111;
  float earshot_m = 30;
  std::array<std::uint32_t, 3> leads{2, 0, 1};  ///< By gender: the least leads a chat.
  Range<Word> categories;                       ///< The town's own.
};

inline constexpr std::array<const char*, 3> kUsualCategories{"crier", "guard", "vendor"};

using StreetTables = Tables<Patter, Role, SceneLine, Tie, Standing, Precinct, Wall, EmoteLength, StreetSettings>;

BURGH_END_RECORDS
}  // namespace burgh
