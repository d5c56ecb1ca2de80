#pragma once

// One call of `Street::listen`. It scans those near for prompts, and then gives the floor to the best that is waiting.

#include <optional>
#include <vector>

#include "runtime/core/hash.hpp"
#include "runtime/street/casting.hpp"
#include "runtime/street/mutes.hpp"
#include "runtime/street/street.hpp"

namespace burgh::street {

/// Has a reply's emotes wait for those of hers that this listener is seeing.
void queue_emotes(const Pack& pack, Listener& listener, std::uint64_t speaker, Reply& reply, TimeMs now_ms);

class Hearing {
 public:
  Hearing(Street& street, const Passerby& passerby, Listener& listener);
  void run();

 private:
  /// Someone in earshot, though perhaps out of sight.
  struct Person {
    Ref<Resident> ref;
    Subject subject;
    std::uint64_t id = 0;  ///< The hash of her id.
    Spot spot;             ///< Of her body, if she has one.
    float away_m = 0;      ///< From the player.
    bool walks = false;
  };

  // Who is there, and how things stand with her: hearing.cpp.
  void find_people();
  [[nodiscard]] std::optional<Person> in_earshot(Ref<Resident> resident);
  /// Those in earshot whom she lists.
  [[nodiscard]] std::vector<const Person*> ties_of(const Person& her) const;
  [[nodiscard]] float from_player_m(Spot spot) const;
  [[nodiscard]] bool is_in_sight(Spot spot);
  /// When her latest conversation with any player ends, or ended.
  [[nodiscard]] TimeMs talks_until_ms(Ref<Resident> resident) const;
  [[nodiscard]] bool is_hushed(Ref<Resident> resident) const { return now_ms_ < talks_until_ms(resident) + kHushMs; }
  /// She is about, is not hushed and has no part in a scene.
  [[nodiscard]] bool is_free(Ref<Resident> resident, const Patter& patter);
  /// The latest turn of a cadence, if it has come since the last scan.
  [[nodiscard]] std::optional<TimeMs> turn_of(std::uint64_t key, TimeMs every_ms) const;
  [[nodiscard]] Random chance(std::uint64_t key, std::string_view purpose, std::int64_t counter) const {
    return {pack_.only<Town>().seed, key, purpose, counter};
  }

  // Barks, hails, reactions and greetings: prompts.cpp.
  void scan_barks(const Person& her);
  void scan_trigger(const Person& her, const Patter& patter);
  void scan_events();
  void scan_greetings(const Person& her);
  /// With `heard`, she answers that line.
  [[nodiscard]] bool greet(const Person& her, const Person& other, const Answer* heard = nullptr);
  /// How far the player is outside a trigger's reach; 0 or less inside it.
  [[nodiscard]] float outside_m(const Person& her, const Patter& patter) const;
  /// Whether a trigger that has fired is still spent, which it then stays.
  [[nodiscard]] bool stays_spent(std::uint64_t key);
  /// Queues it if she has a line to say, and its chance comes up. A failure stands unless it is a cadence's.
  bool offer(const Person& her, const Patter& patter, Prompt prompt, Random roll);

  // Chats and playlets: scenes.cpp.
  void scan_scenes();
  void advance(const std::string& name, const Patter& scene);
  [[nodiscard]] bool is_interrupted(const Cast& cast, Spot spot);
  void follow(const Performance& performance, const Patter& scene);
  [[nodiscard]] bool try_scenes(const Person& lead);
  [[nodiscard]] bool may_begin(const Person& lead, const Patter& scene, const Person* companion);
  [[nodiscard]] bool begin(const Patter& scene, const Cast& cast);
  [[nodiscard]] std::vector<CueArgument> names_of(const Patter& scene, const Cast& cast) const;
  /// Empty if the town no longer has them all.
  [[nodiscard]] Cast cast_of(const Performance& performance, const Patter& scene) const;

  // The floor: floor.cpp.
  void enqueue(Prompt prompt);
  void deliver();
  [[nodiscard]] bool is_floor_free() const;
  [[nodiscard]] bool holds(Gate gate, Ref<Resident> speaker, const std::vector<CueArgument>& arguments);
  [[nodiscard]] std::string_view category_of(const Person& her, const Patter& patter) const;
  /// What she would say now that this player may hear; null for nothing.
  [[nodiscard]] const Answer* choose_line(const Person& her, const Patter& patter, const Prompt& prompt);
  void say(const Person& her, const Patter& patter, const Prompt& prompt, const Answer& line);
  /// What rests once the line has been heard.
  [[nodiscard]] static std::uint64_t rest_key(const Person& her, const Patter& patter, const Prompt& prompt,
                                              const Answer& line);

  Street& street_;
  Plan& plan_;
  const Pack& pack_;
  const Passerby& passerby_;
  Listener& listener_;
  TimeMs now_ms_;
  TimeMs since_ms_ = 0;  ///< The last scan.
  float earshot_m_;
  bool converses_;
  std::optional<Mutes> mutes_;  ///< Read when first needed.

  std::vector<Person> people_;  ///< In order.
  std::vector<std::uint64_t> still_spent_;
  Cast on_stage_;
  bool scene_has_floor_ = false;
};

}  // namespace burgh::street
