#pragma once

// The part of a world that the C API's talk, memory and saving calls share.

#include <span>
#include <string>

#include "runtime/world/api_shell.hpp"
#include "runtime/world/conversations.hpp"
#include "runtime/world/lent_reply.hpp"
#include "runtime/world/saving.hpp"

namespace burgh::api {

struct LentPrompt;
struct HostedStreet;
struct LentExplanation;
struct HostedJournals;

struct HostedTalk {
  explicit HostedTalk(RunningTown& running) : town(running) {}

  RunningTown& town;
  Players players;
  Conversations conversations{town, players};
  Saving saving{town, players};
  std::shared_ptr<HostedStreet> street;
  std::shared_ptr<HostedJournals> journals;  ///< Null until one is kept.
  bool busy = false;  ///< A call is under way, so another can only have come from the game's callback.

  /// The caller's text may point into the last reply, which the next overwrites.
  std::string line;
  LentReply reply;
  std::shared_ptr<LentPrompt> prompt;
  std::shared_ptr<LentExplanation> explanation;
  std::vector<burgh_resident> friends;
  std::vector<burgh_resident> acquaintances;
  std::vector<burgh_resident> muted_residents;
  std::vector<const char*> muted_categories;
  std::vector<const char*> languages;
  Bytes save;
  Rows rows;
  std::vector<burgh_change> changes;
};

template <class Body>
burgh_result with_talk(burgh_world world, Body body) noexcept {
  return with_world(world, [&](HostedWorld& hosted) {
    if (!hosted.talk) hosted.talk = std::make_shared<HostedTalk>(hosted.town);
    if (hosted.talk->busy) refuse(BURGH_ERROR_STATE, "`game_value` must not use the world");
    struct Busy {
      bool& flag;
      ~Busy() { flag = false; }
    };
    const Busy busy{hosted.talk->busy = true};
    body(*hosted.talk);
  });
}

/// An array argument, which may be null when it is empty.
template <class T>
std::span<T> items(T* first, std::size_t count, const char* name) {
  return count == 0 ? std::span<T>() : std::span(&required(first, name), count);
}

/// A copy of what a player typed, or of as much as is needed to refuse it as too long.
inline std::string_view kept_line(HostedTalk& talk, const char* line, std::size_t size) {
  const auto bytes = items(line, std::min(size, 4 * kLongestLineLetters + 1), "line");
  return talk.line.assign(std::string_view(bytes.data(), bytes.size()));
}

/// A player's id or a flag's name, which a store must be able to keep as text.
std::string_view checked_name(const char* pointer, const char* name);
/// The same, where null is none.
inline std::string_view optional_name(const char* pointer, const char* name) {
  return pointer == nullptr ? std::string_view() : checked_name(pointer, name);
}
double checked_number(double number, const char* name);
CueArgument checked_argument(const burgh_field& field);
Address checked_turn(RunningTown& town, const burgh_turn* turn);

}  // namespace burgh::api
