#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "authoring/lang/coverage.hpp"
#include "authoring/lang/merge.hpp"
#include "authoring/lang/stamp.hpp"
#include "authoring/town/compile.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh::cli {
namespace {

struct LangReport {
  std::size_t stamped = 0;
  std::size_t unstamped = 0;
  std::vector<std::filesystem::path> written;
  std::vector<Coverage> languages;
  Diagnostics diagnostics;
};

void add_languages(const std::vector<std::string>& tags, Catalog& catalog) {
  for (const std::string& tag : tags) {
    if (std::ranges::count(catalog.files, tag, &LanguageFile::tag) == 0)
      catalog.files.push_back({tag, catalog.language_folder() / (tag + ".po")});
  }
  std::ranges::sort(catalog.files, {}, &LanguageFile::tag);
}

void write_messages_json(Json& json, std::string_view key, const std::vector<const Message*>& messages) {
  json.key(key).open_array();
  for (const Message* message : messages) json.string(message->context);
  json.close_array();
}

void print_lang_json(const Catalog& catalog, const LangReport& report) {
  Json json;
  const auto count = [&](std::string_view key, std::size_t n) { json.key(key).integer(static_cast<std::int64_t>(n)); };
  json.open_object().key("source").string(catalog.language);
  count("stamped", report.stamped);
  count("unstamped", report.unstamped);
  json.key("written").open_array();
  for (const std::filesystem::path& file : report.written) json.string(file.string());
  json.close_array().key("languages").open_array();
  for (const Coverage& language : report.languages) {
    json.open_object().key("language").string(language.language);
    count("texts", language.texts);
    count("translated", language.translated());
    count("untranslated", language.untranslated.size());
    count("to_review", language.to_review.size());
    write_messages_json(json, "untranslated_ids", language.untranslated);
    write_messages_json(json, "to_review_ids", language.to_review);
    json.close_object();
  }
  write_diagnostics(json.close_array(), report.diagnostics.sorted());
  json.close_object().print();
}

void print_lang(const LangReport& report) {
  if (report.stamped > 0) fmt::print("Stamped {}\n", counted(report.stamped, "line"));
  if (report.unstamped > 0) fmt::print("Not yet stamped: {}\n", counted(report.unstamped, "line"));
  for (const std::filesystem::path& file : report.written) fmt::print("Wrote {}\n", printable(file.string()));
  std::vector<std::vector<std::string>> rows{{"LANGUAGE", "COVERAGE", "TRANSLATED", "UNTRANSLATED", "TO REVIEW"}};
  for (const Coverage& language : report.languages) {
    rows.push_back({language.language,
                    fmt::format("{}%", language.texts == 0 ? 100 : 100 * language.translated() / language.texts),
                    std::to_string(language.translated()), std::to_string(language.untranslated.size()),
                    std::to_string(language.to_review.size())});
  }
  report.languages.empty() ? fmt::print("There are no translations yet; `--add de` starts one.\n") : print_table(rows);
  for (const Diagnostic& diagnostic : report.diagnostics.sorted()) fmt::print("{}\n", printable(to_string(diagnostic)));
}

int run_lang(const Arguments& arguments) {
  const bool only_checks = arguments.has("--check");
  if (only_checks && (arguments.has("--add") || arguments.has("--accept")))
    wrong_usage("--check changes nothing, so it goes with neither --add nor --accept");
  const std::vector<std::string> added = chosen_languages(arguments, "--add");
  Catalog catalog;
  const Pack town = read_town_folder(arguments, {.catalog = &catalog, .reads_languages = false});

  LangReport report;
  if (!only_checks) {
    add_languages(added, catalog);
    report.stamped = stamp_lines(catalog, report.diagnostics);
    report.written = merge_language_files(catalog, town[town.only<Town>().name], report.diagnostics);
  }
  report.unstamped = std::ranges::count_if(catalog.messages, &Message::unstamped_line) - report.stamped;
  report.languages = measure_coverage(catalog, read_translations(town, catalog, report.diagnostics));

  const std::filesystem::path baseline =
      arguments.text("--baseline", (catalog.language_folder() / "baseline.yaml").string());
  std::error_code ignored;
  if (arguments.has("--accept")) {
    if (!report.diagnostics.has_errors() && write_baseline(baseline, report.languages, report.diagnostics))
      report.written.push_back(baseline);
  } else if (arguments.has("--baseline") || (only_checks && std::filesystem::exists(baseline, ignored))) {
    check_baseline(baseline, report.languages, report.diagnostics);
  }
  arguments.has("--json") ? print_lang_json(catalog, report) : print_lang(report);
  return report.diagnostics.has_errors() ? kBadInput : kDone;
}

}  // namespace

Command lang_command() {
  return {"lang",
          "Stamp line ids, bring the PO files in lang/ up to date, and report their coverage",
          {{"TOWN", "", "A town's folder", Option::kRequired},
           {"--add", "TAG", "Start a translation, such as de or pt-BR", Option::kRepeatable},
           {"--check", "", "Change nothing, and fail if more is untranslated than the baseline allows"},
           {"--accept", "", "Write today's untranslated counts as the baseline"},
           {"--baseline", "FILE", "The baseline (default: lang/baseline.yaml)"},
           json_option()},
          run_lang};
}

}  // namespace burgh::cli
