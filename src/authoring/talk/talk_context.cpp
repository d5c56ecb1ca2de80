#include "authoring/talk/talk_context.hpp"

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "runtime/pack/writer_records.hpp"

namespace burgh {

Gate TalkContext::gate(const Snippet* field) {
  if (field == nullptr) return {};
  const Gate compiled = gates.compile_gate(field->text, field->where, GateUse::kTalk);
  if (!compiled.empty()) builder.add(GateText{compiled, builder.text(field->text)});
  return compiled;
}

std::uint32_t TalkContext::bit(const Snippet* field, std::uint32_t bit) {
  if (field == nullptr) return 0;
  const std::optional<bool> on = parse_switch(field->text);
  if (!on)
    diagnostics.error("bad-value", field->where, fmt::format("expected true or false, but found \"{}\"", field->text));
  return on.value_or(false) ? bit : 0;
}

std::optional<bool> parse_switch(std::string_view text) {
  const std::string word = lower_ascii(text);
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no") return false;
  return std::nullopt;
}

}  // namespace burgh
