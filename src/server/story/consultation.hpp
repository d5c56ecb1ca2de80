#pragma once

// A typed line that may go to the language model.
//
// The keeper never waits for the endpoint. One job spends the budgets and notes, beside the player's `seq`, that the
// line is with the model; once that is durable the call is made; and a second job hands the answer back. A repeat of
// the request finds the note on any replica, and waits for the same reply. If none comes, because the first replica has
// died, the repeat ends the turn with her ordinary one.

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "server/model/model_service.hpp"
#include "server/story/asking.hpp"
#include "server/story/last_turn.hpp"

namespace burgh::server {

/// One request's way through its jobs, which follow one another.
class Consultation final : public Responder::Sink, public std::enable_shared_from_this<Consultation> {
 public:
  /// What a job gives while there is no reply.
  static constexpr int kNoReplyYet = 0;

  /// `model` has a client.
  Consultation(ModelService& model, Keeper& keeper, Responder responder)
      : model_(model), keeper_(keeper), responder_(std::move(responder)) {}

  /// Runs `work` as often as it takes, and sends its last response. It is to call `say`.
  void begin(std::string player, DeskWork work);
  /// Null while there is no reply. `request` is the hash of what was asked.
  [[nodiscard]] const burgh_reply* say(Desk& desk, const burgh_turn& turn, std::string_view line, std::uint64_t request,
                                       LastTurn& last);

 private:
  using Steady = std::chrono::steady_clock;

  /// Takes each job's response, once its changes are durable.
  void send(Response response) override;
  void run_job();
  [[nodiscard]] const burgh_reply* concluded(const burgh_fenced& fenced);
  [[nodiscard]] std::chrono::milliseconds patience() const;

  ModelService& model_;
  Keeper& keeper_;
  Responder responder_;
  std::string player_;
  DeskWork work_;
  Steady::time_point began_ = Steady::now();
  bool has_waited_ = false;  ///< For another request's call.
  std::optional<ModelQuestion> question_;
  std::optional<ModelAnswer> answer_;
  const char* outcome_ = nullptr;
};

}  // namespace burgh::server
