#include "authoring/source/diagnostics.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include <fmt/core.h>
#include <utf8proc.h>

#include "authoring/source/limits.hpp"
#include "authoring/source/typography.hpp"

namespace burgh {
namespace {

std::u32string lower_letters(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    if (size > 0) letters.push_back(static_cast<char32_t>(utf8proc_tolower(letter)));
    text.remove_prefix(size > 0 ? size : 1);
  }
  return letters;
}

/// The insertions, deletions, changes and swaps of neighbours that turn one word into the other.
std::size_t edits_between(const std::u32string& a, const std::u32string& b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(older, old);
    std::swap(old, row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  return fmt::format("{}:{}:{}: {}: {} [{}]", diagnostic.where.file, diagnostic.where.line, diagnostic.where.column,
                     diagnostic.severity == Severity::kError ? "error" : "warning", diagnostic.message,
                     diagnostic.code);
}

void Diagnostics::error(std::string_view code, const Location& where, std::string message) {
  if (Allowance* allowance = allowances_.find(code, where)) {
    // The runtime does without what these name, so the pack is sound.
    if (code == "include-loop" || code == "unknown-resident" || code == "unknown-topic") {
      allowance->is_used = true;
      return;
    }
    message += "; this error cannot be allowed";
  }
  ++error_count_;
  add({Severity::kError, std::string(code), where, std::move(message)});
}

void Diagnostics::warning(std::string_view code, const Location& where, std::string message) {
  if (Allowance* allowance = allowances_.find(code, where)) {
    allowance->is_used = true;
    return;
  }
  add({Severity::kWarning, std::string(code), where, std::move(message)});
}

void Diagnostics::check_allowances() {
  std::set<std::string> codes;
  for (const Diagnostic& item : items_) codes.insert(item.code);
  const std::vector<std::string> known(codes.begin(), codes.end());
  for (const Allowance& idle : allowances_.unused()) {
    // A patch's losses are looked for only on request.
    if (idle.code.starts_with("lost-") || idle.code == "unused-allow") continue;
    warning("unused-allow", idle.where,
            idle.code.empty()
                ? "name a code after \"allow\", as `burgh check` prints it in brackets"
                : fmt::format("this comment covers no \"{}\"{}", idle.code, did_you_mean(idle.code, known)));
  }
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (items_.size() < text_limits::kDiagnostics) {
    if (!seen_.insert(to_string(diagnostic)).second) return;
  } else {
    // One more of each severity says so, and no number of warnings hides that there is an error.
    if (!seen_.insert(diagnostic.severity == Severity::kError ? "error" : "warning").second) return;
    diagnostic.message += fmt::format("; after {} faults, no more are listed", text_limits::kDiagnostics);
  }
  diagnostic.message = with_lookalikes_named(diagnostic.message);
  items_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> items = items_;
  std::ranges::stable_sort(items, {},
                           [](const Diagnostic& d) { return std::tie(d.where.file, d.where.line, d.where.column); });
  return items;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
  if (word.size() > text_limits::kIdBytes) return "";
  const std::u32string typed = lower_letters(word);
  const std::string* nearest = nullptr;
  std::size_t fewest = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3) + 1;
  for (const std::string& candidate : known) {
    if (candidate == word) continue;
    const std::u32string letters = lower_letters(candidate);
    // A forgotten unit is the commonest slip: "radius" for "radius_m".
    const bool lacks_unit = letters.starts_with(typed + U'_');
    if (!lacks_unit && std::max(letters.size(), typed.size()) - std::min(letters.size(), typed.size()) >= fewest)
      continue;
    const std::size_t edits = lacks_unit ? 1 : edits_between(typed, letters);
    if (edits < fewest) {
      fewest = edits;
      nearest = &candidate;
    }
  }
  return nearest != nullptr ? fmt::format("; did you mean \"{}\"?", *nearest) : "";
}

}  // namespace burgh
