#include "cli/report.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "authoring/source/uri.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

/// Of a long line, so many letters are shown before the fault, and so many in all.
constexpr int kLettersBefore = 60;
constexpr int kLettersShown = 120;

/// Services match a result to the repository's file by its path from the folder that the job runs in.
std::string sarif_uri(const std::string& file) {
  namespace fs = std::filesystem;
  std::error_code fault;
  const fs::path whole = fs::absolute(file, fault).lexically_normal();
  const fs::path inside = whole.lexically_relative(fs::current_path(fault));
  return inside.empty() || *inside.begin() == ".." ? file_uri(whole) : percent_encoded(inside.generic_string());
}

/// A single brace would open a placeholder.
std::string sarif_text(std::string_view message) {
  std::string text;
  for (const char byte : message) text.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  return text;
}

void write_result(Json& json, const Diagnostic& diagnostic, std::int64_t rule, SourceLines& lines) {
  const Location& where = diagnostic.where;
  json.open_object().key("ruleId").string(diagnostic.code).key("ruleIndex").integer(rule);
  json.key("level").string(diagnostic.severity == Severity::kError ? "error" : "warning");
  json.key("message").open_object().key("text").string(sarif_text(diagnostic.message)).close_object();
  json.key("locations").open_array().open_object().key("physicalLocation").open_object();
  json.key("artifactLocation").open_object().key("uri").string(sarif_uri(where.file)).close_object();
  json.key("region").open_object().key("startLine").integer(where.line).key("startColumn").integer(where.column);
  if (const auto line = lines.line(where)) json.key("endColumn").integer(end_column(*line, where.column));
  json.close_object().close_object().close_object().close_array().close_object();
}

}  // namespace

std::string show_diagnostic(const Diagnostic& diagnostic, SourceLines& lines) {
  const Location& where = diagnostic.where;
  std::string shown = printable(to_string(diagnostic)) + '\n';
  const std::string_view line = lines.line(where).value_or("");
  if (line.empty()) return shown;
  const auto letters = [&](int from, int to) {
    return printable(line.substr(offset_at(line, from), offset_at(line, std::max(from, to)) - offset_at(line, from)));
  };
  const bool is_long = offset_at(line, kLettersShown + 1) < line.size();
  const int first = is_long ? std::max(1, where.column - kLettersBefore) : 1;
  const int last = first + kLettersShown;
  const std::string before = (first > 1 ? "..." : "") + letters(first, where.column);
  const std::string fault = letters(where.column, std::min(end_column(line, where.column), last));
  const std::string number = fmt::format("{:>5}", where.line);
  shown += fmt::format("{} | {}{}{}\n", number, before, letters(where.column, last),
                       offset_at(line, last) < line.size() ? "..." : "");
  return shown + fmt::format("{} | {}^{}\n", std::string(number.size(), ' '), std::string(columns(before), ' '),
                             std::string(std::max<std::size_t>(columns(fault), 1) - 1, '~'));
}

void print_sarif(const std::vector<Diagnostic>& diagnostics) {
  std::map<std::string, std::int64_t> rules;
  for (const Diagnostic& diagnostic : diagnostics) rules[diagnostic.code];
  Json json;
  json.open_object().key("$schema").string("https://json.schemastore.org/sarif-2.1.0.json");
  json.key("version").string("2.1.0").key("runs").open_array().open_object();
  json.key("tool").open_object().key("driver").open_object();
  json.key("name").string("Burgh").key("version").string(BURGH_VERSION).key("rules").open_array();
  std::int64_t count = 0;
  for (auto& [code, index] : rules) {
    index = count++;
    json.open_object().key("id").string(code).close_object();
  }
  json.close_array().close_object().close_object();
  json.key("columnKind").string("unicodeCodePoints").key("results").open_array();
  SourceLines lines;
  for (const Diagnostic& diagnostic : diagnostics) write_result(json, diagnostic, rules[diagnostic.code], lines);
  json.close_array().close_object().close_array().close_object().print();
}

}  // namespace burgh::cli
