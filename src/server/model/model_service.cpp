#include "server/model/model_service.hpp"

#include <utility>

#include "server/http/log.hpp"
#include "server/http/metric_text.hpp"

namespace burgh::server {

ModelService::ModelService(const ModelOptions& options) {
  if (options.chat.url.empty()) return;
  client_.emplace(options);
  // A series that is there from the start shows its first rise.
  for (const char* outcome :
       {"generated", "off", "blocked_line", "player_budget", "total_budget", "no_answer", "bad_text", "blocked_text",
        "bad_verb", "busy", "flagged_line", "flagged_text", "timeout", "cut_off", "error"}) {
    lines_[outcome] = 0;
  }
}

void ModelService::count_call(const ModelAnswer& answer, std::chrono::duration<double> took) {
  const std::string_view failure = answer.failure == nullptr ? "" : answer.failure;
  if (failure == "busy") return;
  const bool fails = failure == "timeout" || failure == "error" || failure == "cut_off";
  const std::lock_guard lock(mutex_);
  ++calls_;
  tokens_ += answer.tokens;
  seconds_ += took.count();
  if (failure == "flagged_line" || std::exchange(is_failing_, fails) == fails) return;
  Log(fails ? Level::kWarning : Level::kInfo, fails ? "model_failed" : "model_recovered")
      .text("message", fails ? answer.cause : "the model answers again");
}

void ModelService::count_line(std::string_view outcome) {
  const std::lock_guard lock(mutex_);
  ++lines_[std::string(outcome)];
}

std::string ModelService::metrics() const {
  if (!client_) return "";
  const std::lock_guard lock(mutex_);
  std::string text = metric_heading("burgh_model_lines_total", "counter", "Lines that a companion did not know.");
  for (const auto& [outcome, count] : lines_) {
    text += "burgh_model_lines_total{outcome=\"" + outcome + "\"} " + std::to_string(count) + "\n";
  }
  return text + metric_heading("burgh_model_seconds", "summary", "Time with the endpoints, for each line.") +
         "burgh_model_seconds_sum " + std::to_string(seconds_) + "\nburgh_model_seconds_count " +
         std::to_string(calls_) + "\n" +
         metric_text("burgh_model_tokens_total", "counter", "As the endpoint counts them.",
                     static_cast<double>(tokens_)) +
         metric_text("burgh_model_under_way", "gauge", "Lines that are with the endpoints.", client_->under_way()) +
         metric_text("burgh_model_ok", "gauge", "0 while the last call has failed.", !is_failing_);
}

void ModelService::stop() {
  if (client_) client_->courier().stop();
}

}  // namespace burgh::server
