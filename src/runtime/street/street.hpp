#pragma once

// What a player hears unasked. Nothing is worked out but when one listens, and then only for those near him.

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/plan/reach_index.hpp"
#include "runtime/street/board.hpp"
#include "runtime/street/listeners.hpp"
#include "runtime/street/repertoire.hpp"
#include "runtime/street/sight.hpp"
#include "runtime/talk/reply.hpp"
#include "runtime/talk/workspace.hpp"

namespace burgh::street {

/// How long she keeps quiet after a conversation.
inline constexpr TimeMs kHushMs = 60'000;

/// One line, or one wordless emote, that a player hears begin.
struct Speech {
  const Patter* patter = nullptr;
  Ref<Resident> speaker;
  Ref<Resident> to;  ///< None for the player, or for the street at large.
  Spot spot;
  TimeMs end_ms = 0;
  std::string_view category;
  bool essential = false;
  Reply reply;
};

/// Who listens, when and where. The plan is in his view.
struct Passerby {
  std::string_view player;
  TimeMs time_ms = 0;
  Spot spot;
  bool has_height = true;
  Surroundings& surroundings;
  PlayerMemory& memory;
  Ref<Resident> talking_to;
  /// Where her body is, if she has one.
  std::function<std::optional<Spot>(Ref<Resident>)> body_of;
};

/// For one thread at a time.
class Street {
 public:
  Street(Plan& plan, const ReachIndex& index, Board& board);

  /// What begins now. It lasts until the next call.
  [[nodiscard]] std::span<const Speech> listen(const Passerby& passerby);

  /// She has given a reply, which takes the floor, and whose emotes wait for her others. The conversation lasts
  /// `until_ms` unless more is said.
  void note_reply(std::string_view player, Ref<Resident> speaker, TimeMs now_ms, TimeMs until_ms, Reply& reply);
  void note_parting(std::string_view resident_id, TimeMs now_ms);

  [[nodiscard]] Listeners& listeners() { return listeners_; }
  /// Goes on from the street of a world that had another pack.
  void take_over(Street& old);

 private:
  friend class Hearing;

  /// A reply to some player, which others in earshot do not talk over.
  struct Voice {
    Spot spot;
    TimeMs until_ms = 0;
  };

  /// After a clock has been set back, conversations that lie ahead are forgotten.
  void keep_time(TimeMs now_ms);

  Plan* plan_;
  const Pack* pack_;
  const ReachIndex* index_;
  Board* board_;
  Gates gates_;
  Workspace workspace_;
  Repertoire repertoire_;
  Sight sight_;

  Listeners listeners_;
  TimeMs latest_ms_ = -kNever;
  Rests hushes_;  ///< By the hash of her id. A conversation with no position leaves no deviation to go by.
  std::vector<Voice> voices_;
  std::vector<Speech> heard_;
};

}  // namespace burgh::street
