#pragma once

// What a conversation is given from outside.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/town_records.hpp"
#include "runtime/rules/gate.hpp"
#include "runtime/state/memory.hpp"

namespace burgh {

/// Who is spoken to. She need not be one of the pack's residents. A zero byte follows each text, which outlasts the
/// reply.
struct Speaker {
  std::string_view id;
  std::string_view name;
  Ref<Persona> persona;
  bool is_placed = false;  ///< By the owner of a lot.

  [[nodiscard]] static Speaker of(const Pack& pack, Ref<Resident> resident) {
    return {pack[pack[resident].id], pack[pack[resident].name], pack[resident].persona};
  }
};

/// Where someone is at one moment.
struct Sighting {
  Spot spot;
  Ref<Place> place;  ///< The named place that she is at, if any.
  bool is_walking = false;
};

/// All that talk knows of the running town and of the game. It is asked only when a gate or a line needs the answer.
class Surroundings : public TownView {
 public:
  [[nodiscard]] virtual std::string_view doing(const Speaker& speaker, TimeMs time_ms) const = 0;
  [[nodiscard]] virtual bool off_duty(const Speaker& speaker, TimeMs time_ms) const = 0;
  [[nodiscard]] virtual Spot spot_of(const Speaker& speaker, TimeMs time_ms) const = 0;
  /// `game.NAME`, for the player who is talking; 0 when the game knows nothing of it.
  [[nodiscard]] virtual double game_value(std::string_view name) const = 0;

  /// Asked only of someone who is `present`.
  [[nodiscard]] virtual Sighting sight(Ref<Resident> resident, TimeMs time_ms) const = 0;
  /// Her `place`, unless the game has moved her.
  [[nodiscard]] virtual Ref<Place> usual_place(Ref<Resident> resident, TimeMs time_ms) const = 0;
  [[nodiscard]] virtual bool exists(Ref<Place> place, TimeMs time_ms) const = 0;
  /// For two spots on different maps: where the way from one to the other leaves the first map. None if there is no
  /// way.
  [[nodiscard]] virtual std::optional<Spot> first_door(const Spot& from, const Spot& to, TimeMs time_ms) const = 0;

  /// `from_ms` is the scene's time or later.
  virtual void set_fact(Ref<Fact> fact, double value, TimeMs from_ms) = 0;
};

/// A value that the game opens a cue with. A gate reads it as a number if it spells one.
struct CueArgument {
  std::string name;
  std::string value;

  friend bool operator==(const CueArgument&, const CueArgument&) = default;
};

auto saved_fields(MaybeConst<CueArgument> auto& argument) {
  auto& [name, value] = argument;
  return std::tie(name, value);
}

/// An answer that was given, in terms that outlive the pack. None while `topic` is empty.
struct GivenAnswer {
  std::string topic;  ///< Its key.
  std::uint64_t id = 0;

  [[nodiscard]] bool empty() const { return topic.empty(); }
  friend bool operator==(const GivenAnswer&, const GivenAnswer&) = default;
};

/// A line and a companion's reply to it, as a language model may be told them.
struct RecentLines {
  std::string line;
  std::string reply;
  std::vector<GivenAnswer> answers;  ///< What the reply was made of.
};

/// One player's talk with one speaker. `Talk` sets all of it, and a save keeps all of it.
struct Conversation {
  bool open = false;  ///< False again after a goodbye or an `end`.
  Visits earlier;
  std::string question;  ///< The id of the open question, if there is one.
  TimeMs asked_ms = 0;
  GivenAnswer asked_by;                ///< What asked the open or the lapsed question.
  std::string lapsed_question;         ///< A yes or a no would have her ask this again.
  bool asked_again = false;            ///< The open question has lapsed once already.
  GivenAnswer exchange;                ///< What waits for the game to confirm or decline it.
  std::vector<CueArgument> arguments;  ///< Of the last cue. They last while its question or its exchange does.
  std::vector<RecentLines> recent;     ///< The latest last. Only a companion has any.
  std::uint64_t prompt_id = 0;         ///< Of the prompt whose answer she waits for, or 0.
  std::string prompt_line;             ///< What the player typed for that.
};

struct Scene {
  TimeMs time_ms;
  Speaker speaker;
  Surroundings& surroundings;
  PlayerMemory& player;
  Conversation& conversation;
};

}  // namespace burgh
