#include "server/model/model_client.hpp"

#include <span>

namespace burgh::server {

struct ModelClient::Asking {
  std::string request;
  Courier::Time deadline;
  std::function<void(ModelAnswer)> done;
  ModelAnswer answer;

  void fail(const char* failure, std::string cause) { answer = {failure, std::move(cause), "", "", answer.tokens}; }
};

ModelQuestion ModelClient::question(const burgh_prompt& prompt) const {
  ModelQuestion question{prompt.id, chat_request(prompt, options_.model)};
  for (const burgh_message& message : std::span(prompt.messages, prompt.message_count)) {
    if (std::string_view(message.role) != "user") continue;
    question.players_lines.append(question.players_lines.empty() ? "" : "\n").append(message.content);
  }
  return question;
}

void ModelClient::ask(ModelQuestion question, std::function<void(ModelAnswer)> done) {
  const auto asking = std::make_shared<Asking>(
      Asking{std::move(question.request), std::chrono::steady_clock::now() + options_.timeout, std::move(done)});
  if (++under_way_ <= kMostAtOnce) return moderate(asking, question.players_lines, "flagged_line", &ModelClient::chat);
  asking->fail("busy", "too many lines are with the model already");
  conclude(asking);
}

void ModelClient::conclude(const std::shared_ptr<Asking>& asking) {
  --under_way_;
  asking->done(std::move(asking->answer));
}

bool ModelClient::has_arrived(const std::shared_ptr<Asking>& asking, const Delivery& delivery,
                              const std::string& endpoint) {
  if (delivery.status == 200) return true;
  // The body of a refusal may quote the key or the prompt.
  asking->fail(delivery.timed_out ? "timeout" : "error",
               endpoint + ": " + (delivery.status == 0 ? delivery.fault : "status " + std::to_string(delivery.status)));
  conclude(asking);
  return false;
}

void ModelClient::moderate(const std::shared_ptr<Asking>& asking, std::string_view text, const char* failure,
                           Step next) {
  if (options_.moderation.url.empty()) return (this->*next)(asking);
  courier_.post(options_.moderation, moderation_request(text), asking->deadline, [=, this](const Delivery& delivery) {
    if (!has_arrived(asking, delivery, "the moderation endpoint")) return;
    const std::optional<bool> flagged = read_moderation_reply(delivery.body);
    if (flagged && !*flagged) return (this->*next)(asking);
    flagged ? asking->fail(failure, "the moderation endpoint flagged it")
            : asking->fail("error", "the moderation endpoint's reply has no verdict");
    conclude(asking);
  });
}

void ModelClient::chat(const std::shared_ptr<Asking>& asking) {
  const bool has_later_limit = needs_later_limit_;
  std::string request = has_later_limit ? with_later_limit(asking->request) : asking->request;
  courier_.post(options_.chat, std::move(request), asking->deadline, [=, this](const Delivery& delivery) {
    if (delivery.status == 400 && !has_later_limit && asks_for_later_limit(delivery.body)) {
      needs_later_limit_ = true;
      return chat(asking);
    }
    if (!has_arrived(asking, delivery, "the model's endpoint")) return;
    asking->answer = read_chat_reply(delivery.body);
    if (asking->answer.failure != nullptr) return conclude(asking);
    moderate(asking, asking->answer.text, "flagged_text", &ModelClient::conclude);
  });
}

}  // namespace burgh::server
