#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "server/model/chat_format.hpp"
#include "server/model/courier.hpp"

namespace burgh::server {

/// A prompt, in a form that outlasts the world's.
struct ModelQuestion {
  std::uint64_t prompt_id = 0;
  std::string request;
  std::string players_lines;  ///< All in the prompt that the player typed.
};

/// Asks the operator's endpoint, with moderation before and after. Any thread may call it, and no call waits.
class ModelClient {
 public:
  /// A line that comes while this many are with the endpoint is not sent.
  static constexpr int kMostAtOnce = 64;

  explicit ModelClient(ModelOptions options) : options_(std::move(options)) {}

  [[nodiscard]] ModelQuestion question(const burgh_prompt& prompt) const;
  /// Calls `done` once, on any thread, by the timeout.
  void ask(ModelQuestion question, std::function<void(ModelAnswer)> done);

  [[nodiscard]] const ModelOptions& options() const { return options_; }
  [[nodiscard]] int under_way() const { return under_way_; }
  [[nodiscard]] Courier& courier() { return courier_; }

 private:
  struct Asking;
  using Step = void (ModelClient::*)(const std::shared_ptr<Asking>&);

  void moderate(const std::shared_ptr<Asking>& asking, std::string_view text, const char* failure, Step next);
  void chat(const std::shared_ptr<Asking>& asking);
  void conclude(const std::shared_ptr<Asking>& asking);
  /// Concludes, and gives false, unless the status is 200.
  bool has_arrived(const std::shared_ptr<Asking>& asking, const Delivery& delivery, const std::string& endpoint);

  ModelOptions options_;
  std::atomic<int> under_way_ = 0;
  std::atomic<bool> needs_later_limit_ = false;
  Courier courier_;  ///< The last, since its callbacks use the rest.
};

}  // namespace burgh::server
