#include "authoring/talk/compile_actions.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/gates/gate_tokens.hpp"
#include "authoring/gates/gate_words.hpp"
#include "authoring/source/hints.hpp"
#include "authoring/source/names_seen.hpp"
#include "authoring/source/time_text.hpp"
#include "authoring/talk/compile_text.hpp"
#include "runtime/talk/act.hpp"
#include "runtime/talk/numbers.hpp"

namespace burgh {
namespace {

using Token = GateToken::Kind;
using Type = VerbParameter::Type;
using Takes = Verb::Takes;

std::string usage_of(std::string usage, const std::vector<VerbParameter>& parameters) {
  for (const VerbParameter& parameter : parameters) {
    std::string name = parameter.name;
    for (char& c : name) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    usage += parameter.is_optional ? " [" + name + "]" : " " + name;
  }
  return usage;
}

/// Reads what follows a verb.
class ActionReader {
 public:
  ActionReader(const Snippet& arguments, TalkContext& context)
      : written_(&arguments), context_(&context), tokens_(split_gate(arguments.text)) {}

  std::optional<Action> read(const Verb& verb) {
    action_.verb = verb.code;
    return finish(read_own(verb), verb.name, verb.usage);
  }

  std::optional<Action> read(const std::string& name, const std::vector<VerbParameter>& parameters) {
    action_.verb = Action::Verb::kDeclared;
    const bool fits = std::ranges::all_of(parameters, [&](const VerbParameter& parameter) {
      return (parameter.is_optional && next().kind == Token::kEnd) || read_argument(parameter);
    });
    return finish(fits, name, usage_of(name, parameters));
  }

 private:
  [[nodiscard]] const GateToken& next() const { return tokens_[at_]; }
  [[nodiscard]] Location where() const {
    return {written_->where.file, written_->where.line, written_->where.column + next().column};
  }

  bool take(std::string_view word) {
    if (next().kind == Token::kQuoted || lower_ascii(next().text) != word) return false;
    ++at_;
    return true;
  }

  std::optional<Action> finish(bool fits, std::string_view name, std::string_view usage) {
    if (!fits || next().kind != Token::kEnd) {
      context_->diagnostics.error("bad-action", where(), fmt::format("expected \"{}\"{}", usage, note_));
      return std::nullopt;
    }
    action_.word = context_->builder.text(name);
    action_.arguments = context_->builder.add_all(arguments_);
    return action_;
  }

  bool read_own(const Verb& verb) {
    if (verb.takes == Takes::kNothing) return true;
    if (verb.takes == Takes::kGoods) return read_exchange();
    const bool is_id = verb.takes == Takes::kResidentOrPlace || verb.takes == Takes::kFactAmount;
    const bool is_word = next().kind == Token::kWord && (is_id || is_name(next().text));
    if (!is_word && !(is_id && next().kind == Token::kQuoted)) return false;
    const Snippet name{std::string(next().text), where()};
    ++at_;
    action_.name = context_->builder.text(name.text);
    if (verb.code == Action::Verb::kAsk) context_->index.asks.emplace_back(context_->script, name);
    if (verb.takes == Takes::kResidentOrPlace)
      context_->gates.expect(Expected::kResidentOrPlace, name.text, name.where);
    if (verb.takes == Takes::kWord || verb.takes == Takes::kResidentOrPlace) return true;
    if (verb.takes == Takes::kFactAmount) {
      check_fact(name);
      return read_amount() && (take("at") ? read_time_of_day() : read_moment("in", "next"));
    }
    define_flag(verb, name);
    return (verb.takes == Takes::kFlag || read_amount()) && read_moment("for", "until");
  }

  bool read_amount() {
    const bool promised = action_.verb != Action::Verb::kAdd && (take("=") || take("to"));
    const std::optional<double> amount = parse_gate_number(next().text);
    if (!amount) return !promised;
    action_.amount = *amount;
    ++at_;
    return true;
  }

  bool read_moment(std::string_view span_lead, std::string_view turn_lead) {
    note_ = "; a SPAN is such as 90s or 10m, and a TURN is hour, day or week";
    if (take(span_lead)) {
      action_.until = Action::Until::kSpan;
      action_.span_ms = parse_span(next().text).value_or(0);
      if (action_.span_ms > 0) ++at_;
      return action_.span_ms > 0;
    }
    if (!take(turn_lead)) return true;
    constexpr std::array<std::pair<std::string_view, Action::Until>, 3> kTurns{
        {{"hour", Action::Until::kHour}, {"day", Action::Until::kDay}, {"week", Action::Until::kWeek}}};
    for (const auto& [word, until] : kTurns) {
      if (action_.until == Action::Until::kAlways && take(word)) action_.until = until;
    }
    return action_.until != Action::Until::kAlways;
  }

  bool read_time_of_day() {
    note_ = "; a TIME is such as 06:00 or 6pm";
    const std::string_view rest = std::string_view(written_->text).substr(next().text.data() - written_->text.data());
    const std::optional<TownMs> time_ms = parse_time_of_day(rest);
    if (!time_ms) return false;
    action_.until = Action::Until::kTimeOfDay;
    action_.span_ms = *time_ms;
    at_ = tokens_.size() - 1;
    return true;
  }

  bool read_exchange() {
    note_ = "; a COUNT is more than 0, one ITEM may be \"nothing\", and one of several words goes in quotes";
    return read_goods("take") && take("for") && read_goods("give") && !arguments_.empty();
  }

  bool read_goods(const std::string& side) {
    if (take("nothing")) return true;
    const std::optional<double> count = next().kind == Token::kWord ? spelt_number(next().text) : std::nullopt;
    if (count && *count <= 0) return false;
    const bool item_follows = next().kind != Token::kEnd && tokens_[at_ + 1].kind != Token::kEnd &&
                              lower_ascii(tokens_[at_ + 1].text) != "for";
    if (count || (next().text.starts_with('{') && item_follows)) {
      if (!read_argument({side + "_count", Type::kNumber})) return false;
    } else {
      add_argument(side + "_count", {Piece::Kind::kLiteral, context_->builder.text("1")}, true);
    }
    return lower_ascii(next().text) != "for" && read_argument({side, Type::kText});
  }

  bool read_argument(const VerbParameter& parameter) {
    const GateToken& token = next();
    if (token.kind > Token::kNot) return false;
    const bool is_bare = token.kind == Token::kWord;
    const bool wants_number = parameter.type == Type::kNumber;
    const bool may_count = wants_number || parameter.type == Type::kAny;
    if (is_bare && token.text.starts_with('{')) {
      if (!token.text.ends_with('}')) return false;
      const Piece piece =
          compile_placeholder({std::string(token.text.substr(1, token.text.size() - 2)), where()}, *context_);
      const bool is_number = is_counted(piece) && piece.form == Piece::Form::kPlain;
      const bool may_be_number = piece.kind == Piece::Kind::kArgument || piece.kind == Piece::Kind::kSavedAnswer;
      if (wants_number && !is_number && !may_be_number) return lacks_number(parameter);
      add_argument(parameter.name, piece, wants_number || (may_count && is_number));
    } else {
      const std::optional<double> number = is_bare && may_count ? parse_gate_number(token.text) : std::nullopt;
      if (wants_number && !number) return lacks_number(parameter);
      const std::string text = number ? fmt::format("{}", *number) : std::string(token.text);
      if (parameter.type == Type::kResident) context_->gates.expect(Expected::kResident, text, where());
      if (parameter.type == Type::kPlace) context_->gates.expect(Expected::kPlace, text, where());
      add_argument(parameter.name, {Piece::Kind::kLiteral, context_->builder.text(text)}, number.has_value());
    }
    ++at_;
    return true;
  }

  bool lacks_number(const VerbParameter& parameter) {
    note_ = fmt::format("; \"{}\" is a number", parameter.name);
    return false;
  }

  void add_argument(std::string_view name, const Piece& value, bool is_number) {
    arguments_.push_back({context_->builder.text(name), value, is_number ? 1U : 0U});
  }

  [[nodiscard]] bool is_fact(std::string_view name) const {
    const std::optional<GateTerm> term = context_->gates.words().find(name);
    return term && term->kind == GateTerm::Kind::kFact;
  }

  void check_fact(const Snippet& name) {
    NamesSeen::note("fact", name.text, NameUse::Role::kSets, name.where);
    if (is_fact(name.text)) return;
    std::vector<std::string> facts;
    if (wants_hints(context_->diagnostics)) facts = context_->gates.words().names();
    std::erase_if(facts, [&](const std::string& known) { return !is_fact(known); });
    const std::string hint = did_you_mean(name.text, facts);
    context_->diagnostics.error("unknown-fact", name.where,
                                fmt::format("there is no fact \"{}\"{}", name.text,
                                            hint.empty() ? "; declare it under \"facts\" in town.yaml" : hint));
  }

  void define_flag(const Verb& verb, const Snippet& name) {
    context_->index.flags.insert(name.text);
    context_->index.flag_writes.push_back({verb.code, name});
    if (!context_->gates.words().is_taken(name.text)) return;
    const std::string cause = is_fact(name.text)
                                  ? fmt::format("one of the town's facts; write \"fact {} NUMBER\"", name.text)
                                  : "a date or a word of the gates; give the flag another name";
    context_->diagnostics.error(
        "name-taken", name.where,
        fmt::format("\"{}\" changes a player's flag, but \"{}\" is {}", verb.name, name.text, cause));
  }

  const Snippet* written_;
  TalkContext* context_;
  std::vector<GateToken> tokens_;
  std::size_t at_ = 0;
  Action action_;
  std::vector<ActionArgument> arguments_;
  std::string note_;  ///< Explains the part of the usage that was being read.
};

std::optional<Action> compile_action(const Snippet& name, const Snippet& arguments, TalkContext& context) {
  const auto verb = std::ranges::find(verbs(), lower_ascii(name.text), &Verb::name);
  if (verb != verbs().end()) return ActionReader(arguments, context).read(*verb);
  const auto declared = context.rules.verbs.find(name.text);
  if (declared != context.rules.verbs.end())
    return ActionReader(arguments, context).read(declared->first, declared->second);
  std::vector<std::string> known;
  for (const Verb& other : verbs()) known.emplace_back(other.name);
  for (const auto& other : context.rules.verbs) known.push_back(other.first);
  std::string hint = did_you_mean(name.text, known);
  if (name.text == "goto") hint = "; write \"goto: TOPIC\" on a line of its own";
  if (name.text.find_first_of("0123456789") == 0) hint = "; a comma parts two verbs, and a decimal has a point";
  if (hint.empty()) hint = "; declare the game's own verbs under \"verbs\" in town.yaml";
  context.diagnostics.error("unknown-verb", name.where, fmt::format("unknown verb \"{}\"{}", name.text, hint));
  return std::nullopt;
}

}  // namespace

Range<Action> compile_actions(const AnswerSyntax& answer, TalkContext& context) {
  std::vector<Action> actions;
  const auto add = [&](const Snippet& name, const Snippet& arguments) {
    const std::optional<Action> action = compile_action(name, arguments, context);
    if (!action) return;
    if (action->verb == Action::Verb::kAsk && std::ranges::count(actions, action->verb, &Action::verb) > 0) {
      context.diagnostics.error("bad-action", arguments.where, "an answer asks one question at most");
    }
    actions.push_back(*action);
  };
  for (const FieldSyntax& field : answer.fields) {
    if (field.key == "ask") add({"ask"}, field.value);
    if (field.key != "do") continue;
    for (const Snippet& item : field.value.items(Snippet::Quotes::kHold)) {
      const std::size_t verb_size = std::max<std::size_t>(split_gate(item.text).front().text.size(), 1);
      add(item.part(0, verb_size), item.part(verb_size));
    }
  }
  return context.builder.add_all(actions);
}

}  // namespace burgh
