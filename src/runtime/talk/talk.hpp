#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "runtime/core/result.hpp"
#include "runtime/talk/match.hpp"
#include "runtime/talk/reply.hpp"
#include "runtime/talk/scene.hpp"

namespace burgh {

class Fence;
struct Generated;
struct Trace;

/// A longer line gets a `refused` reply without being read.
inline constexpr std::size_t kLongestLineLetters = 1000;
inline constexpr TimeMs kQuestionLapseMs = 7 * 60'000;

/// The pipeline: clean, match, select, act, say. It keeps only scratch memory, so one serves every conversation on a
/// thread. Each call replaces `reply`, and begins a new visit if the scene's conversation is not open.
class Talk {
 public:
  explicit Talk(const Pack& pack);
  ~Talk();
  Talk(Talk&&) noexcept;
  Talk& operator=(Talk&&) noexcept;

  /// Always begins a new visit.
  void greet(const Scene& scene, Reply& reply);
  /// Answers whatever the player typed. With a fence, it may leave the reply empty and the fence a prompt.
  void say(const Scene& scene, std::string_view line, Reply& reply, Fence* fence = nullptr);
  /// Ends the turn that gave a prompt, which any other call drops. Fails, and changes nothing, when it is not waiting.
  [[nodiscard]] Result<void> hand_back(const Scene& scene, std::uint64_t prompt_id,
                                       const std::optional<Generated>& generated, Fence& fence, Reply& reply);
  /// Takes an option. An id that is not on offer gets an `unknown` reply.
  void choose(const Scene& scene, std::string_view option_id, Reply& reply);
  /// Opens `== @name`. Fails, and changes nothing, when the speaker has no such cue.
  [[nodiscard]] Result<void> cue(const Scene& scene, std::string_view name, std::span<const CueArgument> arguments,
                                 Reply& reply);
  /// Gives the game's word on the `exchange` events of the last reply, which any other call drops. Fails, and changes
  /// nothing, when none is waiting.
  [[nodiscard]] Result<void> settle(const Scene& scene, bool confirmed, Reply& reply);

  /// How the last reply came about.
  [[nodiscard]] Trace& trace();

  /// How many of the topics that she would offer now have an answer to give and have not been heard.
  [[nodiscard]] std::size_t count_unheard(TimeMs time_ms, const Speaker& speaker, const Surroundings& surroundings,
                                          const PlayerMemory& player);

 private:
  [[nodiscard]] Stage stage() const { return {*pack_, clock_, gates_, *workspace_}; }
  [[nodiscard]] Turn begin(const Scene& scene, Reply& reply) const;

  const Pack* pack_;
  Clock clock_;
  Gates gates_;
  Matcher matcher_;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace burgh
