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
struct HostedJournals;

struct HostedTalk {
  explicit HostedTalk(RunningTown& running) : town(running) {}

  RunningTown& town;
  Players players;
  Conversations conversations{town, players};
  Saving saving{town, players};
  std::shared_ptr<HostedStreet> street;
  std::shared_ptr<HostedJournals> journals;  ///< Null until one is kept.

  /// The caller's text may point into the last reply, which the next overwrites.
  std::string line;
  LentReply reply;
  std::shared_ptr<LentPrompt> prompt;
  LentEvents explanation;
  std::vector<burgh_resident> friends;
  std::vector<burgh_resident> acquaintances;
  std::vector<burgh_resident> muted_residents;
  std::vector<const char*> muted_categories;
  Bytes save;
  Rows rows;
  std::vector<burgh_change> changes;
};

inline HostedTalk& talk_of(HostedWorld& hosted) {
  if (!hosted.talk) hosted.talk = std::make_shared<HostedTalk>(hosted.town);
  return *hosted.talk;
}

template <class Body>
burgh_result with_talk(burgh_world world, Body body) noexcept {
  return with_world(world, [&](HostedWorld& hosted) {
    struct Busy {
      bool& flag;
      ~Busy() { flag = false; }
    };
    const Busy busy{hosted.busy = true};
    body(talk_of(hosted));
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
std::vector<CueArgument> checked_arguments(const burgh_field* first, std::size_t count);
/// The bytes of a save, a journal or a row.
std::span<const std::byte> checked_save(const void* bytes, std::size_t size);
/// Call it before adding a newcomer.
void check_room_for_newcomer(RunningTown& town);
/// With what is kept of conversations with her.
void remove_newcomer(HostedTalk& talk, Ref<Resident> her);
Address checked_turn(RunningTown& town, const burgh_turn* turn);

}  // namespace burgh::api
