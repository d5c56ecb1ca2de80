#pragma once

// What is remembered of those who listen. All of it is bounded, none of it is saved, and but for `Listener::near` it
// holds ids and hashes, so it outlives a pack.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/town_records.hpp"
#include "runtime/street/rests.hpp"
#include "runtime/talk/scene.hpp"

namespace burgh::street {

/// Something that is waiting for the floor.
struct Prompt {
  /// The least goes first.
  enum class Rank { kAnswer, kEssential, kScene, kEvent, kHello, kTriggered, kCadence };
  static constexpr std::size_t kAnyLine = ~std::size_t{0};

  Rank rank = Rank::kCadence;
  TimeMs due_ms = 0;
  TimeMs lapses_ms = 0;
  std::uint64_t patter = 0;
  std::string speaker;
  std::string to;               ///< Whom she addresses, if that is a resident.
  std::uint64_t draw = 0;       ///< Picks among her lines, and is the same for every listener as far as it can be.
  std::uint64_t echo = 0;       ///< If it is not 0, no line is heard twice from prompts that share it.
  std::uint64_t answers = 0;    ///< The line that she answers, which she gives back only if she has no other.
  std::size_t line = kAnyLine;  ///< Of a scene.
  std::vector<CueArgument> arguments;
  std::vector<std::string> named;  ///< For each argument, the id of the person whom it names; or empty.
};

struct Listener {
  static constexpr std::size_t kMostWaiting = 32;

  TimeMs listened_ms = -kNever;
  TimeMs scanned_ms = -kNever;
  TimeMs floor_ms = -kNever;  ///< When the last voice that he heard ends.
  std::vector<Prompt> waiting;
  std::vector<std::uint64_t> spent;  ///< Triggers that have fired, until he leaves their reach. In order.

  Rests rests{1024};     ///< Lines, hellos and scenes that he has heard.
  Rests failures{1024};  ///< Rolls that stand.
  Rests passing{256};    ///< Events and scenes' lines that he has had, and emotes that are playing.

  /// Everyone who may be in earshot for a while, in order.
  struct Near {
    std::vector<Ref<Resident>> residents;
    Spot from;
    TimeMs until_ms = -kNever;
    std::uint32_t population = 0;
  };
  Near near;
};

class Listeners {
 public:
  static constexpr std::size_t kMost = 16'384;

  /// A new one for a player who is not known, or whose clock has been set back. The one who listened longest ago may
  /// give way.
  [[nodiscard]] Listener& admit(std::string_view player, TimeMs now_ms);
  /// Null for one who has not listened.
  [[nodiscard]] Listener* find(std::string_view player);
  void forget(std::string_view player);
  /// For when residents have other numbers.
  void forget_who_is_near();
  [[nodiscard]] std::size_t size() const { return listeners_.size(); }

 private:
  void make_room(TimeMs now_ms);

  std::map<std::string, Listener, std::less<>> listeners_;
  std::size_t sweep_at_ = 0;
};

}  // namespace burgh::street
