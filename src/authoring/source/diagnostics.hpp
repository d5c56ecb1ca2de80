#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/allowances.hpp"
#include "authoring/source/location.hpp"

namespace burgh {

enum class Severity { kError, kWarning };

struct Diagnostic {
  Severity severity = Severity::kError;
  std::string code;  ///< Stable, in lower case with hyphens, such as `unknown-place`.
  Location where;
  std::string message;
};

/// `file:line:column: error: message [code]`.
std::string to_string(const Diagnostic& diagnostic);

/// Collects every fault of one run. The same fault at the same point is kept once, and one that a comment allows is not
/// kept at all.
class Diagnostics {
 public:
  void error(std::string_view code, const Location& where, std::string message);
  void warning(std::string_view code, const Location& where, std::string message);

  /// Takes in the `# burgh: allow` comments of a file, before any of its faults.
  void read_allowances(const std::string& file, std::string_view text) { allowances_.read(file, text); }
  /// Once every check has run: warns of the comments that silenced nothing.
  void check_allowances();

  /// How often `error` has been called, so a step can tell whether it failed.
  [[nodiscard]] std::size_t error_count() const { return error_count_; }
  [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
  /// In order of file, line and column.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

 private:
  void add(Diagnostic diagnostic);

  std::vector<Diagnostic> items_;
  std::set<std::string> seen_;
  Allowances allowances_;
  std::size_t error_count_ = 0;
};

/// `; did you mean "bakery"?` for the known word nearest in spelling, or nothing when none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace burgh
