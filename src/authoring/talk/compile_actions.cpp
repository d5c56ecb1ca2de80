#include "authoring/talk/compile_actions.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/gates/gate_words.hpp"
#include "runtime/talk/act.hpp"

namespace burgh {
namespace {

/// Reads what follows a verb.
class ActionReader {
 public:
  ActionReader(const Verb& verb, const Snippet& arguments, TalkContext& context)
      : verb_(&verb), arguments_(&arguments), context_(&context), tokens_(split_gate(arguments.text)) {}

  std::optional<Action> read() {
    Action action{verb_->code};
    if (read_arguments(action) && next().kind == GateToken::Kind::kEnd) return action;
    context_->diagnostics.error("bad-action", where(), fmt::format("expected \"{}\"", verb_->usage));
    return std::nullopt;
  }

 private:
  [[nodiscard]] const GateToken& next() const { return tokens_[at_]; }
  [[nodiscard]] Location where() const {
    return {arguments_->where.file, arguments_->where.line, arguments_->where.column + next().column};
  }

  bool take(std::string_view word) {
    if (lower_ascii(next().text) != word) return false;
    ++at_;
    return true;
  }

  bool read_arguments(Action& action) {
    if (verb_->takes == Verb::Takes::kNothing) return true;
    if (next().kind != GateToken::Kind::kWord || !is_name(next().text)) return false;
    Snippet name{std::string(next().text), where()};
    ++at_;
    action.name = context_->builder.text(name.text);
    if (verb_->code == Action::Verb::kAsk) context_->index.asks.emplace_back(context_->script, name);
    if (verb_->takes == Verb::Takes::kWord) return true;
    define_flag(name);
    if (verb_->takes == Verb::Takes::kFlagAmount && !read_amount(action)) return false;
    return read_expiry(action);
  }

  bool read_amount(Action& action) {
    const bool promised = verb_->code == Action::Verb::kSet && (take("=") || take("to"));
    const std::optional<double> amount = parse_gate_number(next().text);
    if (!amount) return !promised;
    action.amount = *amount;
    ++at_;
    return true;
  }

  bool read_expiry(Action& action) {
    if (take("for")) {
      action.until = Action::Until::kSpan;
      action.span_ms = parse_span(next().text).value_or(0);
      if (action.span_ms > 0) ++at_;
      return action.span_ms > 0;
    }
    if (!take("until")) return true;
    constexpr std::array<std::pair<std::string_view, Action::Until>, 3> kTurns{
        {{"hour", Action::Until::kHour}, {"day", Action::Until::kDay}, {"week", Action::Until::kWeek}}};
    for (const auto& [word, until] : kTurns) {
      if (action.until == Action::Until::kAlways && take(word)) action.until = until;
    }
    return action.until != Action::Until::kAlways;
  }

  void define_flag(const Snippet& name) {
    context_->index.flags.insert(name.text);
    if (!context_->gates.words().is_taken(name.text)) return;
    context_->diagnostics.error("name-taken", name.where,
                                fmt::format("\"{}\" changes a player's flag, but gates read \"{}\" as a fact, a date "
                                            "or a word of their own; give the flag another name",
                                            verb_->name, name.text));
  }

  const Verb* verb_;
  const Snippet* arguments_;
  TalkContext* context_;
  std::vector<GateToken> tokens_;
  std::size_t at_ = 0;
};

std::optional<Action> compile_action(const Snippet& name, const Snippet& arguments, TalkContext& context) {
  const auto verb = std::ranges::find(verbs(), lower_ascii(name.text), &Verb::name);
  if (verb != verbs().end()) return ActionReader(*verb, arguments, context).read();
  std::vector<std::string> known;
  for (const Verb& other : verbs()) known.emplace_back(other.name);
  context.diagnostics.error("unknown-verb", name.where,
                            fmt::format("unknown verb \"{}\"{}", name.text, did_you_mean(name.text, known)));
  return std::nullopt;
}

}  // namespace

Range<Action> compile_actions(const AnswerSyntax& answer, TalkContext& context) {
  std::vector<Action> actions;
  const auto add = [&](const Snippet& name, const Snippet& arguments) {
    if (const std::optional<Action> action = compile_action(name, arguments, context)) actions.push_back(*action);
  };
  for (const FieldSyntax& field : answer.fields) {
    if (field.key == "ask") add({"ask"}, field.value);
    if (field.key != "do") continue;
    for (const Snippet& item : field.value.items()) {
      const std::size_t verb_size = std::max<std::size_t>(split_gate(item.text).front().text.size(), 1);
      add(item.part(0, verb_size), item.part(verb_size));
    }
  }
  return context.builder.add_all(actions);
}

}  // namespace burgh
