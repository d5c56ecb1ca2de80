#pragma once

// What the replies need of a region, whether its people come from actor files or from a town.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "opensim/actors/actor.hpp"
#include "opensim/shifts/moment.hpp"

namespace burgh::opensim {

/// Thrown for a reply with `err: true`.
struct Rebuff {
  std::string message;
};

/// The members of a reply that do not depend on the time, as JSON, each with a comma before it.
struct Billing {
  Billing() = default;
  Billing(const Actor& actor, bool has_talk);

  std::string name;  ///< Not JSON.
  std::string npc;
  std::string person;  ///< Her names and her gender.
  std::string animations;
  std::string zone;
  std::vector<std::string> zones;  ///< By `name_key`.
  bool autospawn = false;
  bool talks = false;
};

/// `pabout`, `pimage`, `auuid` and `iuuid`, in the same way.
[[nodiscard]] std::string profile_members(const Profile& profile);

/// What someone is doing. Its text is JSON, and lasts until the stage gives another.
struct Part {
  std::int64_t shift = 0;
  std::int64_t action = 0;
  std::string_view start;
  int start_s = 0;
  std::string_view type;
  bool is_gone = false;
  bool keepalive = false;
  std::string_view pos;
  std::string_view rot;
  std::string_view actions;
  std::int64_t next_shift = 0;
  std::int64_t next_action = 0;
  std::string_view next_start;
  Due next;
  std::string_view outfit;
  std::string_view profile;  ///< From `profile_members`.
  float speed_m_s = 0;       ///< 0 for the simulator's own.
};

struct Presence {
  bool is_present = false;
  bool keepalive = false;
  bool autospawns = false;
  std::int64_t changes_in_s = 0;  ///< None of these changes sooner.
};

struct Acquaintance {
  std::int64_t shift = 0;
  std::vector<std::string> acquaintances;
  std::vector<std::string> friends;
};

/// One region at one moment. What takes an index throws a Rebuff for an actor whose file is faulty.
class Stage {
 public:
  explicit Stage(const Moment& now) : moment(now) {}
  virtual ~Stage() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  [[nodiscard]] virtual std::optional<std::size_t> find(std::string_view name) const = 0;
  /// Even a faulty actor has her name here.
  [[nodiscard]] virtual const Billing& billing(std::size_t index) const = 0;
  [[nodiscard]] virtual Presence presence(std::size_t index) const = 0;
  /// A town's walk is cut short so that its actions take no more than `room` bytes.
  [[nodiscard]] virtual Part part(std::size_t index, std::size_t room) = 0;
  [[nodiscard]] virtual Acquaintance acquaintance(std::size_t index) const = 0;

  const Moment moment;
};

}  // namespace burgh::opensim
