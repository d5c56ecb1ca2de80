#pragma once

// What a model is told. Nothing reaches it but through here.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/model_records.hpp"
#include "runtime/talk/turn.hpp"

namespace burgh {

/// What the model gives for a verb when it wants none.
inline constexpr std::string_view kNoVerb = "none";

struct Prompt {
  struct Message {
    const char* role;  ///< "system", "user" or "assistant".
    std::string content;
  };

  std::uint64_t id = 0;
  std::vector<Message> messages;
  std::string schema;  ///< JSON Schema.
};

/// Null for a speaker who is not on the model.
[[nodiscard]] const Companion* find_companion(const Pack& pack, const Speaker& speaker);

/// Whether a model may know of the topic, and a generated reply link to it. A secret is kept even once it has opened.
[[nodiscard]] bool is_for_model(const Outlook& outlook, const Topic& topic);

/// Leaves the id 0.
[[nodiscard]] Prompt write_prompt(const Turn& turn, const Companion& companion, std::string_view line);

/// Adds what has just been said to a companion's recent lines. Of a line that she did not know, it keeps only a gap,
/// since that line may have been turned away.
void note_recent_lines(const Pack& pack, const Scene& scene, std::string_view line, const Reply& reply);

}  // namespace burgh
