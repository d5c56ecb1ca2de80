#include "authoring/lang/coverage.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include <fmt/core.h>

#include "authoring/lang/built_in.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/yaml/top_map.hpp"
#include "authoring/yaml/value.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {
namespace {

constexpr std::int64_t kBaselineFormat = 1;
constexpr std::array<std::string_view, 2> kBaselineKeys{"format", "untranslated"};

bool needs_translating(const Message& message, std::string_view code, const Catalog& catalog) {
  if (message.kind == Message::Kind::kName) return false;
  if (message.is_built_in()) return !is_built_in(code);
  if (message.is_neighbours && !built_in_line(code, message.text).empty()) return false;
  return code != (message.is_shipped ? "en" : base_language(catalog.language));
}

void report_growth(const Coverage& language, std::size_t allowed, const Location& where, Diagnostics& diagnostics) {
  if (language.untranslated.size() <= allowed) return;
  diagnostics.error("more-untranslated", where,
                    fmt::format("{} has {} untranslated, and the baseline allows {}; translate them, or run "
                                "`burgh lang --accept`",
                                language.language, language.untranslated.size(), allowed));
}

}  // namespace

std::vector<Coverage> measure_coverage(const Catalog& catalog, std::span<const Translation> translations) {
  std::vector<Coverage> languages;
  for (const Translation& translation : translations) {
    Coverage& coverage = languages.emplace_back(Coverage{translation.file.tag});
    const std::vector<const Translation*> chain = lineage(translations, coverage.language);
    for (std::size_t at = 0; at < catalog.messages.size(); ++at) {
      const Message& message = catalog.messages[at];
      const auto from = std::ranges::find_if(chain, [&](const Translation* t) { return !t->texts[at].text.empty(); });
      if (from != chain.end() && (*from)->texts[at].needs_review) coverage.to_review.push_back(&message);
      if (!needs_translating(message, base_language(coverage.language), catalog)) continue;
      ++coverage.texts;
      if (from == chain.end()) coverage.untranslated.push_back(&message);
    }
  }
  return languages;
}

void check_baseline(const std::filesystem::path& file, std::span<const Coverage> languages, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  const std::unique_ptr<yaml::File> loaded = yaml::load(file, diagnostics);
  const yaml::Value baseline = yaml::top_map(loaded.get(), "baseline", kBaselineKeys, diagnostics);
  if (diagnostics.error_count() != errors) return;

  std::set<std::string> listed;
  for (const yaml::Value& count : baseline["untranslated"].members()) {
    const std::string tag = canonical_tag(count.key().keyword()).value_or(count.key().keyword());
    listed.insert(tag);
    const auto language = std::ranges::find(languages, tag, &Coverage::language);
    if (language == languages.end()) {
      count.key().error("more-untranslated",
                        fmt::format("there is no lang/{}.po; restore it, or run `burgh lang --accept`", tag));
    } else {
      const std::int64_t allowed = count.integer(0, std::numeric_limits<std::int32_t>::max()).value_or(0);
      report_growth(*language, static_cast<std::size_t>(allowed), count.where(), diagnostics);
    }
  }
  for (const Coverage& language : languages) {
    if (!listed.contains(language.language)) report_growth(language, 0, {file.string()}, diagnostics);
  }
}

bool write_baseline(const std::filesystem::path& file, std::span<const Coverage> languages, Diagnostics& diagnostics) {
  std::string text = fmt::format(
      "# `burgh lang --check` fails when a count grows. `burgh lang --accept` writes this file.\n"
      "format: {}\nuntranslated:\n",
      kBaselineFormat);
  for (const Coverage& language : languages)
    text += fmt::format("  \"{}\": {}\n", language.language, language.untranslated.size());
  return write_source(file, text, diagnostics);
}

}  // namespace burgh
