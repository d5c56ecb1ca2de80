#pragma once

// The journals that a world keeps, and the writing of a turn into one.

#include <map>
#include <string>

#include "runtime/world/hosted_talk.hpp"
#include "runtime/world/journal.hpp"

namespace burgh::api {

struct LentJournalPage;

struct KeptJournal {
  Journal journal;
  std::map<std::string, std::string, std::less<>> labels;  ///< Of the last reply's options, by id.
};

struct HostedJournals {
  std::map<std::string, KeptJournal, std::less<>> by_player;
  std::shared_ptr<LentJournalPage> page;
  Bytes saved;
};

/// Null for a player who keeps none.
inline KeptJournal* journal_of(const HostedTalk& talk, std::string_view player) {
  if (!talk.journals) return nullptr;
  const auto found = talk.journals->by_player.find(player);
  return found == talk.journals->by_player.end() ? nullptr : &found->second;
}

/// What the player did to get a reply.
enum class Move { kGreet, kSay, kChoose, kHandBack, kOther };

/// It is made before a turn, since a goodbye forgets who was talking.
class Scribe {
 public:
  Scribe(HostedTalk& talk, const Address& address, Move move)
      : talk_(talk), address_(address), move_(move), kept_(journal_of(talk, address.player)) {
    if (kept_ != nullptr) look();
  }

  /// Once the turn has a reply.
  void write() const {
    if (kept_ != nullptr) write_turn();
  }

 private:
  void look();
  void write_turn() const;
  [[nodiscard]] std::string said() const;
  [[nodiscard]] std::string name_of(std::string_view resident_id) const;

  HostedTalk& talk_;
  const Address& address_;
  Move move_;
  KeptJournal* kept_;
  std::string resident_;
  std::string prompt_line_;
  bool goes_on_ = false;
};

}  // namespace burgh::api
