#pragma once

// The JSON of OpenAI's chat completions and moderations, which most model servers also speak.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "burgh/burgh.h"

namespace burgh::server {

/// What came of asking a model.
struct ModelAnswer {
  /// Null when there is text for the fence. Otherwise "busy", "flagged_line", "flagged_text", "timeout", "cut_off" or
  /// "error".
  const char* failure = nullptr;
  std::string cause;  ///< Of a failure. It holds no address, key, or text of a player's or an endpoint's.
  std::string text;
  std::string verb;
  std::int64_t tokens = 0;
};

[[nodiscard]] std::string chat_request(const burgh_prompt& prompt, std::string_view model);
/// OpenAI's later models refuse `max_tokens` for `max_completion_tokens`, which other endpoints pass over.
[[nodiscard]] bool asks_for_later_limit(std::string_view refusal);
[[nodiscard]] std::string with_later_limit(std::string request);
[[nodiscard]] ModelAnswer read_chat_reply(std::string_view body);

[[nodiscard]] std::string moderation_request(std::string_view text);
/// Whether the text was flagged. Nothing for a reply that does not say.
[[nodiscard]] std::optional<bool> read_moderation_reply(std::string_view body);

}  // namespace burgh::server
