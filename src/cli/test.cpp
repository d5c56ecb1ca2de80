#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "authoring/source/source_text.hpp"
#include "authoring/testing/test_phrases.hpp"
#include "authoring/town/town_files.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/play_transcript.hpp"
#include "cli/talker.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

using Outcome = TestResult::Outcome;

constexpr std::size_t kUnreachedShown = 10;

std::vector<std::filesystem::path> transcript_files(const Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  for (const std::string& given : arguments.all("FILE")) files.emplace_back(given);
  std::error_code ignored;
  if (!files.empty() || !std::filesystem::is_directory(town_path(arguments), ignored)) return files;
  Diagnostics diagnostics;
  for (const TownFile& file : list_files(town_path(arguments), "tests", {".transcript"}, diagnostics)) {
    files.push_back(file.path);
  }
  for (const Diagnostic& found : diagnostics.sorted()) fmt::print(stderr, "{}\n", printable(to_string(found)));
  if (diagnostics.has_errors()) throw Failure{kBadInput, "unreadable-file", "the transcripts cannot be listed"};
  return files;
}

/// With the line ends that the file has.
void rewrite_transcript(const std::filesystem::path& file, const std::string& text) {
  Diagnostics unheard;
  const std::string saved = saved_like(read_source_bytes(file, {}, unheard).value_or(""), text);
  const Result<void> written = write_file(file, std::as_bytes(std::span(saved)));
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
  fmt::print(stderr, "Updated {}\n", printable(file.string()));
}

TestResult test_transcript(const TranscriptPlayer& player, const std::filesystem::path& file, bool updates,
                           ReachedAnswers& reached) {
  Diagnostics diagnostics;
  const std::optional<std::string> text = read_source(file, {file.string()}, diagnostics);
  for (const Diagnostic& found : diagnostics.sorted()) {
    if (found.severity == Severity::kError) return {"", found.where, Outcome::kFailed, found.message};
  }
  const TranscriptRun run = player.play(text.value_or(""), file.string(), reached);
  if (!updates || run.mended.empty()) return run.result;
  rewrite_transcript(file, run.mended);
  return player.play(run.mended, file.string(), reached).result;
}

std::string place_in_file(const Location& where) {
  return printable(where.line == 0 ? where.file : fmt::format("{}:{}", where.file, where.line));
}

void print_diff(std::string_view diff) {
  while (!diff.empty()) {
    const std::string line = printable(diff.substr(0, diff.find('\n')));
    diff.remove_prefix(diff.find('\n') + 1);
    const Paint paint = line[0] == '-' ? Paint::kBad : line[0] == '+' ? Paint::kGood : Paint::kFaint;
    fmt::print("    {}\n", line[0] == ' ' ? line : painted(line, paint));
  }
}

void print_results(const std::vector<TestResult>& results, const AnswerCoverage& coverage, std::size_t most_listed) {
  const std::size_t unreached = coverage.unreached.size();
  if (unreached > 0 && most_listed > 0) {
    fmt::print("No test reached:\n");
    std::vector<std::vector<std::string>> rows;
    for (const UnreachedAnswer& answer : std::span(coverage.unreached).first(std::min(unreached, most_listed))) {
      rows.push_back({place_in_file(answer.where), answer.topic, shortened(answer.text, 50)});
    }
    print_table(rows);
    if (unreached > most_listed) fmt::print("  and {} more, which --unreached lists\n", unreached - most_listed);
    fmt::print("\n");
  }
  for (const TestResult& result : results) {
    if (result.outcome == Outcome::kPassed) continue;
    const bool failed = result.outcome == Outcome::kFailed;
    fmt::print("{}: {}: {}\n", place_in_file(result.where), failed ? painted("failed", Paint::kBad) : "skipped",
               printable(result.message));
    print_diff(result.diff);
  }
  if (results.empty()) fmt::print("There are no tests: no `test:` line in talk/, and no tests/*.transcript.\n");
  const auto count = [&](Outcome outcome) { return std::ranges::count(results, outcome, &TestResult::outcome); };
  fmt::print("{} passed, {} failed{}; {} of {} reached\n", count(Outcome::kPassed), count(Outcome::kFailed),
             count(Outcome::kSkipped) == 0 ? "" : fmt::format(", {} skipped", count(Outcome::kSkipped)),
             coverage.answers - unreached, counted(coverage.answers, "answer"));
}

void print_results_json(const std::vector<TestResult>& results, const AnswerCoverage& coverage) {
  constexpr std::array kOutcomes{"passed", "failed", "skipped"};
  Json json;
  json.open_object().key("tests").open_array();
  for (const TestResult& result : results) {
    json.open_object().key("name").string(result.name).key("file").string(result.where.file);
    json.key("line").integer(result.where.line).key("outcome").string(kOutcomes.at(static_cast<int>(result.outcome)));
    json.key("message").string_or_null(result.message).key("diff").string_or_null(result.diff).close_object();
  }
  json.close_array().key("answers").integer(static_cast<std::int64_t>(coverage.answers)).key("unreached").open_array();
  for (const UnreachedAnswer& answer : coverage.unreached) {
    json.open_object().key("file").string(answer.where.file).key("line").integer(answer.where.line);
    json.key("topic").string(answer.topic).key("line_id").string(answer.line_id);
    json.key("text").string(answer.text).close_object();
  }
  json.close_array().close_object().print();
}

int run_test(const Arguments& arguments) {
  const std::filesystem::path report = arguments.text("--junit");
  if (arguments.has("--junit") && report.extension() != ".xml") wrong_usage("--junit takes a file that ends in .xml");
  const Pack pack = read_pack_of_town(arguments);
  const TownPack town(pack.bytes());
  const std::vector<WrittenTopic> topics = written_topics(pack, town_path(arguments));
  const bool runs_all = !arguments.has("FILE");

  ReachedAnswers reached;
  std::vector<TestResult> results;
  if (runs_all) results = test_phrases(pack, topics, usual_test_time(World(town)), reached);
  const TranscriptPlayer player(town, pack);
  for (const std::filesystem::path& file : transcript_files(arguments)) {
    results.push_back(test_transcript(player, file, arguments.has("--update"), reached));
    results.back().name = file.stem().string();
  }

  if (arguments.has("--junit")) {
    const std::string xml = printable(junit_xml(results));
    const Result<void> written = write_file(report, std::as_bytes(std::span(xml)));
    if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
  }
  const AnswerCoverage coverage = answer_coverage(pack, topics, reached);
  if (arguments.has("--json")) {
    print_results_json(results, coverage);
  } else {
    print_results(results, coverage, arguments.has("--unreached") ? coverage.answers : runs_all ? kUnreachedShown : 0);
  }
  return std::ranges::count(results, Outcome::kFailed, &TestResult::outcome) > 0 ? kBadInput : kDone;
}

}  // namespace

Command test_command() {
  return {
      "test",
      "Run a town's `test:` phrases and its transcripts",
      {town_option(),
       {"FILE", "", "Run only these transcripts (default: every phrase, and tests/*.transcript)", Option::kRepeatable},
       {"--update", "", "Rewrite the replies that differ with what came back"},
       {"--unreached", "", "List every answer that no test reached"},
       {"--junit", "FILE.xml", "Also write a JUnit report"},
       json_option()},
      run_test};
}

}  // namespace burgh::cli
