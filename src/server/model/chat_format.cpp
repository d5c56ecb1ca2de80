#include "server/model/chat_format.hpp"

#include <span>

#include "server/http/json_value.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"

namespace burgh::server {
namespace {

/// Enough for the longest text that the fence takes, in most scripts.
constexpr std::int64_t kMostTokens = 300;

/// Without the blanks, or the fence of backticks, that a model may put round it.
std::string_view bare_content(std::string_view content) {
  constexpr std::string_view kAround = " \t\r\n`";
  content.remove_prefix(std::min(content.find_first_not_of(" \t\r\n"), content.size()));
  if (content.starts_with("```json")) content.remove_prefix(7);
  content.remove_prefix(std::min(content.find_first_not_of(kAround), content.size()));
  return content.substr(0, content.find_last_not_of(kAround) + 1);
}

}  // namespace

std::string chat_request(const burgh_prompt& prompt, std::string_view model) {
  JsonWriter json;
  json.open_object();
  if (!model.empty()) json.key("model").string(model);
  json.key("messages").open_array();
  for (const burgh_message& message : std::span(prompt.messages, prompt.message_count)) {
    json.open_object().key("role").string(message.role).key("content").string(message.content).close_object();
  }
  json.close_array().key("max_tokens").integer(kMostTokens);
  // llama-server enforces the schema only in this nested form.
  json.key("response_format").open_object().key("type").string("json_schema").key("json_schema").open_object();
  json.key("name").string("reply").key("strict").boolean(true).key("schema").raw(prompt.schema);
  return json.close_object().close_object().close_object().take();
}

bool asks_for_later_limit(std::string_view refusal) {
  // A prompt that is too long gets a refusal that names the later key too.
  return refusal.find("max_completion_tokens") != std::string_view::npos &&
         refusal.find("Unsupported parameter") != std::string_view::npos;
}

std::string with_later_limit(std::string request) {
  // A quote within a message is escaped, so this can only be the key.
  constexpr std::string_view kUsual = R"(],"max_tokens":)";
  return request.replace(request.find(kUsual), kUsual.size(), R"(],"max_completion_tokens":)");
}

ModelAnswer read_chat_reply(std::string_view body) {
  ModelAnswer answer{"error", "the reply is not a chat completion"};
  try {
    const JsonValue reply = JsonValue::parse(body);
    const std::vector<JsonValue> choices = reply["choices"].items();
    if (choices.empty()) return answer;
    if (reply["usage"].given() && reply["usage"]["total_tokens"].is_number())
      answer.tokens = reply["usage"]["total_tokens"].integer(0, 1'000'000'000);
    const std::string reason = choices.front()["finish_reason"].text_if_given().value_or("stop");
    if (reason == "length") return {"cut_off", "the model ran out of tokens", "", "", answer.tokens};
    if (reason == "content_filter") return {"flagged_text", "the endpoint withheld the text", "", "", answer.tokens};
    const JsonValue message = choices.front()["message"];
    if (!message["refusal"].text_if_given().value_or("").empty()) {
      return {"flagged_text", "the model would not answer", "", "", answer.tokens};
    }

    const std::string content = message["content"].text();
    answer.text = bare_content(content);
    // An endpoint that takes no notice of the schema may give plain speech.
    if (answer.text.starts_with('{')) {
      answer.cause = "the model's JSON is not what was asked for";
      const JsonValue object = JsonValue::parse(answer.text);
      answer.text = object["text"].text();
      answer.verb = object["verb"].text_if_given().value_or("");
    }
    answer.failure = nullptr;
  } catch (const Refusal&) {
    answer.text.clear();
  }
  return answer;
}

std::string moderation_request(std::string_view text) {
  return JsonWriter().open_object().key("input").string(text).close_object().take();
}

std::optional<bool> read_moderation_reply(std::string_view body) {
  try {
    std::optional<bool> flagged;
    for (const JsonValue& result : JsonValue::parse(body)["results"].items()) {
      flagged = result["flagged"].boolean() || flagged.value_or(false);
    }
    return flagged;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

}  // namespace burgh::server
