#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "authoring/gates/compile_gate.hpp"
#include "authoring/gates/gate_tokens.hpp"
#include "authoring/gates/gate_words.hpp"

namespace burgh {

/// One side of a test, before it is stored.
struct WrittenTerm {
  GateTerm term;
  std::string name;
  GateToken token;  ///< Its first.
  bool is_span = false;
};

/// What stands between a gate's `and`, `or` and brackets: a term, or two that are compared.
struct WrittenTest {
  WrittenTerm left;
  GateStep::Compare compare = GateStep::Compare::kUnequal;
  std::optional<WrittenTerm> right;
};

/// Walks the tokens of one gate and reads its tests.
class TestReader {
 public:
  TestReader(std::span<const GateToken> tokens, const GateWords& words, const Location& where, GateUse use,
             Diagnostics& diagnostics)
      : tokens_(tokens), words_(&words), where_(&where), use_(use), diagnostics_(&diagnostics) {}

  [[nodiscard]] const GateToken& peek(std::size_t ahead = 0) const;
  const GateToken& take();
  /// Gives nothing when the grammar is broken. A wrong name is reported too, but reading can go on after it.
  [[nodiscard]] std::optional<WrittenTest> read_test();

  [[nodiscard]] Location locate(const GateToken& token) const;
  /// Reports that something else should stand where the next token does.
  void expected(std::string_view what, std::string_view hint = "");

 private:
  [[nodiscard]] std::optional<WrittenTerm> read_term();
  [[nodiscard]] std::optional<WrittenTerm> read_name(const GateToken& token);
  [[nodiscard]] std::optional<WrittenTest> read_lead(const GateToken& lead, GateTerm::Kind kind);
  /// Whether the test so far is `arg.item =` or `!=`, with text to follow.
  [[nodiscard]] bool compares_text(const WrittenTest& test) const;
  [[nodiscard]] WrittenTest read_text(WrittenTest test);
  /// The words up to the next sign, `and` or `or`.
  [[nodiscard]] std::string read_phrase();
  void look_up_calendar(WrittenTerm& written, const GateToken& at);
  void check_use(const WrittenTerm& written);
  void check_units(const WrittenTest& test);

  std::span<const GateToken> tokens_;
  std::size_t at_ = 0;
  const GateWords* words_;
  const Location* where_;
  GateUse use_;
  Diagnostics* diagnostics_;
};

}  // namespace burgh
