#include "authoring/gates/gate_tests.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/source/hints.hpp"
#include "authoring/source/time_text.hpp"

namespace burgh {
namespace {

using Kind = GateTerm::Kind;
using Token = GateToken::Kind;
using Compare = GateStep::Compare;

struct Lead {
  std::string_view word;
  Kind kind;
  std::string_view takes;
};

constexpr std::array<Lead, 7> kLeads{{
    {"time", Kind::kHours, "a period, or hours such as 21:00-05:00"},
    {"weekday", Kind::kWeekday, "a weekday of this town"},
    {"season", Kind::kSeason, "a season of this town"},
    {"festival", Kind::kFestival, "a festival of this town"},
    {"present", Kind::kPresent, "a resident's id"},
    {"heard", Kind::kHeard, "a topic's name"},
    {"doing", Kind::kDoing, "what is being done, such as work"},
}};

std::string_view taken_by(Kind kind) {
  return std::ranges::find(kLeads, kind, &Lead::kind)->takes;
}

bool is_text(const GateToken& token) {
  return token.kind == Token::kWord || token.kind == Token::kQuoted;
}

bool is_word(const GateToken& token, std::string_view word) {
  return token.kind == Token::kWord && lower_ascii(token.text) == word;
}

}  // namespace

const GateToken& TestReader::peek(std::size_t ahead) const {
  return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

const GateToken& TestReader::take() {
  const GateToken& token = peek();
  ++at_;
  return token;
}

Location TestReader::locate(const GateToken& token) const {
  return {where_->file, where_->line, where_->column + token.column};
}

void TestReader::expected(std::string_view what, std::string_view hint) {
  const std::string found = peek().kind == Token::kEnd ? "the gate ends" : fmt::format("found \"{}\"", peek().text);
  diagnostics_->error("bad-gate", locate(peek()), fmt::format("expected {}, but {}{}", what, found, hint));
}

std::optional<WrittenTest> TestReader::read_test() {
  for (const Lead& lead : kLeads) {
    if (!is_word(peek(), lead.word)) continue;
    // `festival` may stand alone, and a fact may have the name of any of these.
    const bool names_follow = is_text(peek(1)) || (peek(1).kind == Token::kCompare && is_name(peek(2).text));
    if (names_follow || !words_->find(peek().text)) return read_lead(take(), lead.kind);
  }
  std::optional<WrittenTerm> left = read_term();
  if (!left) return std::nullopt;
  WrittenTest test{*left};
  if (peek().kind == Token::kCompare) {
    test.compare = take().compare;
    if (compares_text(test)) return read_text(test);
    test.right = read_term();
    if (!test.right) return std::nullopt;
    // A town may call a period "day". Compared with a number, the word is still the day's number.
    if (test.left.term.kind == Kind::kHours && is_word(test.left.token, "day")) test.left.term = {Kind::kDay};
    check_use(*test.right);
  }
  check_use(test.left);
  check_units(test);
  return test;
}

bool TestReader::compares_text(const WrittenTest& test) const {
  const bool is_equality = test.compare == Compare::kEqual || test.compare == Compare::kUnequal;
  return test.left.term.kind == Kind::kArgument && is_equality &&
         (peek().kind == Token::kQuoted || (peek().kind == Token::kWord && !parse_gate_number(peek().text)));
}

WrittenTest TestReader::read_text(WrittenTest test) {
  test.left.term.kind = Kind::kArgumentIs;
  test.left.name.append(" ").append(take().text);
  test.compare = test.compare == Compare::kEqual ? Compare::kUnequal : Compare::kEqual;
  check_use(test.left);
  return test;
}

std::optional<WrittenTest> TestReader::read_lead(const GateToken& lead, Kind kind) {
  WrittenTest test{{{kind}, "", lead}};
  if (peek().kind == Token::kCompare && (peek().compare == Compare::kEqual || peek().compare == Compare::kUnequal)) {
    test.compare = take().compare == Compare::kEqual ? Compare::kUnequal : Compare::kEqual;
  }
  if (!is_text(peek())) {
    expected(taken_by(kind));
    return std::nullopt;
  }
  const GateToken& first = peek();
  test.left.name = kind == Kind::kHours || kind == Kind::kHeard ? read_phrase() : std::string(take().text);
  check_use(test.left);
  if (kind >= Kind::kHours && kind <= Kind::kFestival) look_up_calendar(test.left, first);
  test.left.token = first;
  return test;
}

std::string TestReader::read_phrase() {
  std::string phrase;
  while (is_text(peek())) phrase.append(phrase.empty() ? "" : " ").append(take().text);
  return phrase;
}

void TestReader::look_up_calendar(WrittenTerm& written, const GateToken& at) {
  const Kind kind = written.term.kind;
  const std::string name = std::move(written.name);
  written.name.clear();
  if (const std::optional<GateTerm> term = words_->find(kind, name)) {
    written.term = *term;
  } else if (const std::optional<Window> hours = parse_window(name); hours && kind == Kind::kHours) {
    written.term.hours = *hours;
  } else {
    diagnostics_->error(
        kind == Kind::kHours ? "bad-time" : "unknown-date", locate(at),
        fmt::format("\"{}\" is not {}{}", name, taken_by(kind), did_you_mean(name, words_->names(kind))));
  }
}

std::optional<WrittenTerm> TestReader::read_term() {
  const GateToken& token = peek();
  if (token.kind == Token::kWord) {
    if (const std::optional<double> number = parse_gate_number(token.text)) {
      return WrittenTerm{{.number = *number}, "", take()};
    }
    if (const std::optional<TimeMs> span_ms = parse_span(token.text)) {
      return WrittenTerm{{.number = static_cast<double>(*span_ms)}, "", take(), true};
    }
    if (is_name(token.text) || words_->find(token.text)) return read_name(take());
  }
  if (token.kind == Token::kQuoted && words_->find(token.text)) return read_name(take());
  expected("a name or a number", parse_window(token.text) ? fmt::format("; write \"time {}\"", token.text) : "");
  return std::nullopt;
}

std::optional<WrittenTerm> TestReader::read_name(const GateToken& token) {
  if (is_word(token, "visits") && is_word(peek(), "today")) {
    take();
    return WrittenTerm{{Kind::kVisitsToday}, "", token};
  }
  if (is_word(token, "visits") && is_word(peek(), "this") && is_word(peek(1), "week")) {
    at_ += 2;
    return WrittenTerm{{Kind::kVisitsThisWeek}, "", token};
  }
  if (const std::optional<GateTerm> term = words_->find(token.text)) {
    // `met` counts the visits, which `met == true` must not see.
    const bool is_met = is_word(token, "met") && term->kind == Kind::kVisits;
    if (!is_met || peek().kind != Token::kCompare) return WrittenTerm{*term, "", token};
    expected("\"and\" or \"or\"", "; write \"met\" or \"not met\", or compare \"visits\"");
    return std::nullopt;
  }
  constexpr std::string_view kGame = "game.";
  if (token.text.starts_with(kGame))
    return WrittenTerm{{Kind::kGame}, std::string(token.text.substr(kGame.size())), token};
  constexpr std::string_view kArgument = "arg.";
  if (token.text.starts_with(kArgument))
    return WrittenTerm{{Kind::kArgument}, std::string(token.text.substr(kArgument.size())), token};
  if (token.text.starts_with("answer.")) {
    diagnostics_->error("bad-gate", locate(token), "a gate cannot read a saved answer; set a flag where it is given");
  }
  return WrittenTerm{{Kind::kFlag}, std::string(token.text), token};
}

void TestReader::check_use(const WrittenTerm& written) {
  if (use_ == GateUse::kTalk || written.term.kind < Kind::kFlag) return;
  const std::string_view word = written.token.text;
  const std::string message =
      written.term.kind == Kind::kFlag
          ? fmt::format(
                "\"{}\" is not one of the town's facts, and this gate cannot read a player's flag, because the "
                "town's plan is the same for every player; declare it under \"facts\" in town.yaml{}",
                word, wants_hints(*diagnostics_) ? did_you_mean(word, words_->names()) : "")
          : fmt::format(
                "\"{}\" belongs to a conversation, and this gate cannot read it, because the town's plan is "
                "the same for every player; use a fact",
                word);
  diagnostics_->error("player-in-plan", locate(written.token), message);
}

void TestReader::check_units(const WrittenTest& test) {
  const auto is_time = [](const WrittenTerm& side) { return side.is_span || side.term.kind == Kind::kSinceVisit; };
  const Kind kind = test.left.term.kind;
  if (is_time(test.left) != (test.right && is_time(*test.right))) {
    diagnostics_->error("bad-gate", locate(test.left.token),
                        "\"since_visit\" goes with a span that has a unit, as in \"since_visit > 10m\"");
  } else if (!test.right && (kind == Kind::kDay || kind == Kind::kDayOfSeason || kind == Kind::kDaysSinceVisit)) {
    diagnostics_->error("bad-gate", locate(test.left.token),
                        fmt::format("\"{0}\" is a number; compare it, as in \"{0} >= 3\"", test.left.token.text));
  }
}

}  // namespace burgh
