#pragma once

// Who is talking to whom: reach, and standing still to talk.

#include <optional>
#include <span>
#include <string_view>

#include "runtime/talk/talk.hpp"
#include "runtime/world/players.hpp"
#include "runtime/world/running_town.hpp"
#include "runtime/world/town_surroundings.hpp"

namespace burgh {

namespace street {
class Street;
}

inline constexpr float kReachToBeginM = 6;
inline constexpr float kReachToGoOnM = 25;
inline constexpr TimeMs kLeaseMs = 5 * 60'000;

/// Who speaks, when and from where.
struct Address {
  std::string_view player;
  TimeMs time_ms = 0;
  Ref<Resident> resident;  ///< None for whoever the player is talking to.
  std::optional<GivenSpot> position;
  std::optional<std::string_view> name;
  GameValues game;
};

/// A call that fails changes nothing.
class Conversations {
 public:
  Conversations(RunningTown& town, Players& players) : town_(town), players_(players), talk_(town.pack()) {}

  [[nodiscard]] Result<void> greet(const Address& address);
  [[nodiscard]] Result<void> say(const Address& address, std::string_view line, Fence* fence = nullptr);
  [[nodiscard]] Result<void> hand_back(const Address& address, std::uint64_t prompt_id,
                                       const std::optional<Generated>& generated, Fence& fence);
  [[nodiscard]] Result<void> choose(const Address& address, std::string_view option_id);
  [[nodiscard]] Result<void> cue(const Address& address, std::string_view name, std::span<const CueArgument> arguments);
  [[nodiscard]] Result<void> settle(const Address& address, bool confirmed);
  /// What the last of those calls to succeed gave.
  [[nodiscard]] const Reply& reply() const { return reply_; }
  [[nodiscard]] Trace& trace() { return talk_.trace(); }

  void leave(std::string_view player, TimeMs time_ms);
  /// If the player has left the reach of someone who stopped for him, she says goodbye. Gives her, or none.
  [[nodiscard]] Ref<Resident> see_off(const Address& address);
  /// From now on, the street learns of each reply and each parting.
  void tell(street::Street* street) { street_ = street; }
  /// Ends the player's leases on everyone, whether or not the player is loaded.
  void release_all(std::string_view player, TimeMs time_ms);

  [[nodiscard]] Ref<Resident> talking_to(std::string_view player) const;
  [[nodiscard]] std::size_t count_unheard(const Address& address, Ref<Resident> resident);

 private:
  enum class Reach { kToBegin, kToGoOn, kAny };

  template <class Speak>
  Result<void> take_turn(const Address& address, Reach reach, Speak speak, std::string_view line = "");
  [[nodiscard]] Result<void> check_reach(const Address& address, Ref<Resident> resident, float reach_m) const;
  void renew(const Address& address, Ref<Resident> resident, std::optional<Vec3> face);
  void release(std::string_view resident_id, std::string_view player, TimeMs time_ms);
  void hold(Ref<Resident> resident, std::string_view player, TimeMs time_ms, const std::vector<Lease>& leases);

  RunningTown& town_;
  Players& players_;
  Talk talk_;
  Reply reply_;
  street::Street* street_ = nullptr;
};

}  // namespace burgh
