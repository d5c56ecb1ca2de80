#include "authoring/gates/compile_gate.hpp"

#include <algorithm>
#include <list>
#include <map>

#include <fmt/core.h>

#include "authoring/gates/gate_tests.hpp"
#include "authoring/source/hints.hpp"
#include "authoring/source/names_seen.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {
namespace {

using Token = GateToken::Kind;

/// Turns `and`, `or`, `not` and brackets into jumps between tests. It keeps its own stacks, so depth costs no call.
class GateParser {
 public:
  GateParser(TestReader& reader, Diagnostics& diagnostics) : reader_(&reader), diagnostics_(&diagnostics) {}

  bool parse() {
    while (read_operand()) {
      while (reader_->peek().kind == Token::kClose && brackets_.size() > 1) close_bracket();
      if (reader_->peek().kind == Token::kEnd) return finish();
      if (!read_joint()) break;
    }
    return false;
  }

  [[nodiscard]] const std::vector<WrittenTest>& tests() const { return tests_; }
  /// Two for each test: where to go when it is true, then when it is false.
  [[nodiscard]] const std::vector<std::uint32_t>& jumps() const { return jumps_; }

 private:
  /// Tests that are already joined, and their jumps that still lead nowhere.
  struct Part {
    std::uint32_t first = 0;
    std::list<std::size_t> if_true;
    std::list<std::size_t> if_false;
  };
  struct Bracket {
    const GateToken* open = nullptr;
    const GateToken* first_joint = nullptr;
  };

  static int binding(Token kind) {
    return kind == Token::kNot ? 3 : kind == Token::kAnd ? 2 : kind == Token::kOr ? 1 : 0;
  }

  bool read_operand() {
    while (reader_->peek().kind == Token::kNot || reader_->peek().kind == Token::kOpen) {
      const GateToken& token = reader_->take();
      waiting_.push_back(token.kind);
      if (token.kind == Token::kOpen) brackets_.push_back({&token});
    }
    std::optional<WrittenTest> test = reader_->read_test();
    if (!test) return false;
    parts_.push_back({static_cast<std::uint32_t>(tests_.size()), {jumps_.size()}, {jumps_.size() + 1}});
    jumps_.resize(jumps_.size() + 2);
    tests_.push_back(std::move(*test));
    return true;
  }

  bool read_joint() {
    const GateToken& joint = reader_->peek();
    if (joint.kind != Token::kAnd && joint.kind != Token::kOr) {
      const bool is_decimal = joint.text == "," && parse_gate_number(reader_->peek(1).text);
      reader_->expected("\"and\" or \"or\"", is_decimal ? "; a decimal has a point, not a comma" : "");
      return false;
    }
    const GateToken*& first = brackets_.back().first_joint;
    if (first == nullptr) first = &joint;
    if (first->kind != joint.kind) {
      diagnostics_->warning("mixed-and-or", reader_->locate(*first),
                            "\"and\" and \"or\" are mixed without brackets; \"and\" is taken first");
    }
    apply_down_to(binding(joint.kind));
    waiting_.push_back(reader_->take().kind);
    return true;
  }

  void close_bracket() {
    reader_->take();
    apply_down_to(1);
    waiting_.pop_back();
    brackets_.pop_back();
  }

  bool finish() {
    if (brackets_.size() > 1) {
      diagnostics_->error("bad-gate", reader_->locate(*brackets_.back().open), "this bracket is never closed");
      return false;
    }
    apply_down_to(1);
    aim(parts_.back().if_true, tests_.size());
    aim(parts_.back().if_false, tests_.size() + 1);
    return true;
  }

  void apply_down_to(int least) {
    for (; !waiting_.empty() && binding(waiting_.back()) >= least; waiting_.pop_back()) {
      if (waiting_.back() == Token::kNot) {
        parts_.back().if_true.swap(parts_.back().if_false);
        continue;
      }
      Part right = std::move(parts_.back());
      parts_.pop_back();
      Part& left = parts_.back();
      aim(waiting_.back() == Token::kAnd ? left.if_true : left.if_false, right.first);
      left.if_true.splice(left.if_true.end(), right.if_true);
      left.if_false.splice(left.if_false.end(), right.if_false);
    }
  }

  void aim(std::list<std::size_t>& loose, std::size_t target) {
    for (const std::size_t jump : loose) jumps_[jump] = static_cast<std::uint32_t>(target);
    loose.clear();
  }

  TestReader* reader_;
  Diagnostics* diagnostics_;
  std::vector<WrittenTest> tests_;
  std::vector<std::uint32_t> jumps_;
  std::vector<Part> parts_;
  std::vector<Token> waiting_;
  std::vector<Bracket> brackets_{Bracket{}};
};

/// The builder's tables so far. A clock out of range, which is reported where it is read, would keep them shut.
Pack draft_of(PackBuilder& builder) {
  for (ClockSettings& clock : builder.all<ClockSettings>()) {
    if (!clock.valid()) clock = {};
  }
  return Pack::open(builder.finish()).value();
}

std::vector<std::string> ids_of(const Pack& draft, Expected what) {
  std::vector<std::string> ids;
  if (what != Expected::kPlace) {
    for (const Resident& resident : draft.all<Resident>()) ids.emplace_back(draft[resident.id]);
  }
  if (what != Expected::kResident) {
    for (const Place& place : draft.all<Place>()) ids.emplace_back(draft[place.id]);
  }
  return ids;
}

}  // namespace

GateCompiler::GateCompiler(PackBuilder& builder, Diagnostics& diagnostics)
    : builder_(&builder), diagnostics_(&diagnostics), words_(std::make_unique<GateWords>(draft_of(builder))) {}

GateCompiler::~GateCompiler() = default;

Gate GateCompiler::compile_gate(std::string_view text, const Location& where, GateUse use) {
  const std::size_t errors = diagnostics_->error_count();
  const std::vector<GateToken> tokens = split_gate(text);
  TestReader reader(tokens, *words_, where, use, *diagnostics_);
  GateParser parser(reader, *diagnostics_);
  if (!parser.parse()) return {};

  const auto store = [&](const WrittenTerm& written) {
    GateTerm term = written.term;
    term.name = builder_->text(written.name);
    const Ref<GateTerm> ref = builder_->add(term);
    if (term.kind == GateTerm::Kind::kPresent || term.kind == GateTerm::Kind::kFlag ||
        term.kind == GateTerm::Kind::kHeard) {
      mentions_.push_back({ref, term.kind, written.name, reader.locate(written.token)});
    }
    if (term.kind == GateTerm::Kind::kFact)
      NamesSeen::note("fact", written.token.text, NameUse::Role::kReads, reader.locate(written.token));
    return ref;
  };
  std::vector<GateStep> steps;
  for (const WrittenTest& test : parser.tests()) {
    const std::size_t jump = steps.size() * 2;
    steps.push_back({store(test.left), test.right ? store(*test.right) : Ref<GateTerm>{}, test.compare,
                     parser.jumps()[jump], parser.jumps()[jump + 1]});
  }
  if (diagnostics_->error_count() != errors) return {};
  return written_.emplace_back(WrittenGate{builder_->add_all(steps), use, where}).gate;
}

void GateCompiler::expect(Expected what, std::string id, const Location& where) {
  expectations_.push_back({what, std::move(id), where});
}

void GateCompiler::link_residents() {
  for (const GateMention& mention : mentions_) {
    if (mention.kind == GateTerm::Kind::kPresent) expect(Expected::kResident, mention.name, mention.where);
  }
  if (expectations_.empty()) return;
  const Pack draft = draft_of(*builder_);
  for (const GateMention& mention : mentions_) {
    if (mention.kind == GateTerm::Kind::kPresent)
      (*builder_)[mention.term].record = draft.find<Resident>(mention.name).number;
  }
  std::map<Expected, Hints> hints;
  for (const auto& [what, id, where] : expectations_) {
    const bool takes_resident = what != Expected::kPlace;
    const bool takes_place = what != Expected::kResident;
    const Ref<Resident> named = takes_resident ? draft.find<Resident>(id) : Ref<Resident>{};
    if (named || (takes_place && draft.find<Place>(id))) {
      NamesSeen::note(named ? "character" : "place", named ? draft[draft[draft[named].persona].id] : id,
                      NameUse::Role::kReads, where);
      continue;
    }
    if (!hints.contains(what)) hints.emplace(what, Hints(ids_of(draft, what)));
    const std::string_view noun = !takes_place ? "resident" : takes_resident ? "resident or place" : "place";
    diagnostics_->error(takes_resident ? "unknown-resident" : "unknown-place", where,
                        fmt::format("there is no {} \"{}\"{}", noun, id, hints.at(what)(id)));
  }
  expectations_.clear();
}

}  // namespace burgh
