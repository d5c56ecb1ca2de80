#include "authoring/testing/transcript.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/source/source_text.hpp"
#include "authoring/source/typography.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh {
namespace {

constexpr std::string_view kAnything = "...";

struct WrittenLine {
  enum class Kind { kNote, kSaid, kCommand, kExpected };
  Kind kind = Kind::kNote;
  int number = 0;
  std::string_view raw;
  std::string text;  ///< Without its mark.
};

/// Composed, with single spaces and none at the ends.
std::string evened(std::string_view text) {
  std::string even;
  for (const char byte : yaml::composed(with_plain_spaces(without_spaces(text)))) {
    const bool is_blank = byte == ' ' || byte == '\t' || byte == '\n';
    if (!is_blank || (!even.empty() && even.back() != ' ')) even += is_blank ? ' ' : byte;
  }
  if (even.ends_with(' ')) even.pop_back();
  return even;
}

std::vector<WrittenLine> split_transcript(std::string_view text) {
  using Kind = WrittenLine::Kind;
  std::vector<WrittenLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view raw = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(raw.size() + 1, text.size()));
    WrittenLine line{Kind::kExpected, number, raw, evened(raw)};
    if (line.text.empty() || line.text.starts_with('#')) line.kind = Kind::kNote;
    if (line.text.starts_with('/')) line.kind = Kind::kCommand;
    if (line.text.starts_with('>')) line.kind = Kind::kSaid;
    if (line.kind == Kind::kSaid || line.text.starts_with('\\')) line.text = evened(line.text.substr(1));
    lines.push_back(std::move(line));
  }
  return lines;
}

/// Whether the items are the pattern's parts in order, with anything where there is a gap between two parts.
template <class Part, class Item, class Same>
bool fits_parts(const std::vector<Part>& parts, const Item& items, const Same& same) {
  if (parts.size() == 1) return std::ranges::equal(parts.front(), items, same);
  auto from = items.begin();
  auto to = items.end();
  if (std::ssize(parts.front()) + std::ssize(parts.back()) > to - from) return false;
  to -= std::ssize(parts.back());
  if (!std::equal(parts.front().begin(), parts.front().end(), from, same)) return false;
  if (!std::equal(parts.back().begin(), parts.back().end(), to, same)) return false;
  from += std::ssize(parts.front());
  for (const Part& part : std::span(parts).subspan(1, parts.size() - 2)) {
    const auto found = std::search(from, to, part.begin(), part.end(),
                                   [&](const auto& item, const auto& wanted) { return same(wanted, item); });
    if (found == to && !part.empty()) return false;
    from = found + std::ssize(part);
  }
  return true;
}

bool fits_line(std::string_view pattern, std::string_view line) {
  std::vector<std::string_view> parts;
  for (std::size_t gap = 0; (gap = pattern.find(kAnything)) != pattern.npos;) {
    // The spaces round a gap are only for the eye, and a full stop before one is part of the text.
    while (pattern.substr(gap + 1).starts_with(kAnything)) ++gap;
    const std::string_view part = pattern.substr(0, gap);
    parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
    pattern.remove_prefix(gap + kAnything.size());
    if (pattern.starts_with(' ')) pattern.remove_prefix(1);
  }
  parts.push_back(pattern);
  return fits_parts(parts, line, std::equal_to<>());
}

bool fits_reply(std::span<const WrittenLine> step, const std::vector<std::string>& reply) {
  std::vector<std::vector<std::string_view>> parts(1);
  for (const WrittenLine& line : step) {
    if (line.kind != WrittenLine::Kind::kExpected) continue;
    line.text == kAnything ? void(parts.emplace_back()) : parts.back().push_back(line.text);
  }
  return fits_parts(parts, reply, fits_line);
}

std::string as_expected(std::string_view line) {
  const std::string even = evened(line);
  const bool has_mark = even.find_first_of("#>/\\") == 0 || even.starts_with("<<<<<<<");
  return (has_mark ? "\\" : even.starts_with("* ") ? "  " : "") + even + "\n";
}

/// Writes the lines of a step that did not fit as they should be, and the difference.
void mend_step(std::span<const WrittenLine> step, std::span<const std::string> reply, std::string& mended,
               std::string& diff) {
  const auto is_expected = [](const WrittenLine& line) { return line.kind == WrittenLine::Kind::kExpected; };
  const auto add_up_to = [&](std::size_t count) {
    for (const std::string& line : reply.first(count)) {
      mended += as_expected(line);
      diff += "+ " + as_expected(line);
    }
    reply = reply.subspan(count);
  };
  for (; std::ranges::any_of(step, is_expected); step = step.subspan(1)) {
    const WrittenLine& line = step.front();
    const auto same = std::ranges::find_if(reply, [&](const std::string& got) { return fits_line(line.text, got); });
    const bool stays = !is_expected(line) || (line.text != kAnything && same != reply.end());
    if (is_expected(line) && stays) {
      add_up_to(same - reply.begin());
      reply = reply.subspan(1);
    }
    if (stays) mended.append(line.raw).append("\n");
    if (is_expected(line)) diff += fmt::format("{} {}\n", stays ? ' ' : '-', line.raw);
  }
  add_up_to(reply.size());
  for (const WrittenLine& note : step) mended.append(note.raw).append("\n");
}

}  // namespace

TranscriptRun run_transcript(std::string_view text, const std::string& file, const PlayLine& play) {
  using Kind = WrittenLine::Kind;
  if (Diagnostics conflict; report_conflict(text, file, "", conflict)) {
    const Diagnostic found = conflict.sorted().front();
    return {{"", found.where, TestResult::Outcome::kFailed, found.message}};
  }
  const std::vector<WrittenLine> lines = split_transcript(text);
  const auto is_input = [](const WrittenLine& line) { return line.kind == Kind::kSaid || line.kind == Kind::kCommand; };
  TranscriptRun run{{.where = {file}}};
  TestResult& result = run.result;
  bool is_mendable = true;
  const auto fail_at = [&](const WrittenLine& line, const std::string& why) {
    if (result.outcome == TestResult::Outcome::kPassed)
      result = {"", {file, line.number}, TestResult::Outcome::kFailed, why};
    result.diff += fmt::format("@ line {}: {}\n  {}\n", line.number, why, line.raw);
  };

  auto input = lines.begin();
  for (; input != lines.end() && input->kind == Kind::kNote; ++input) run.mended.append(input->raw).append("\n");
  bool was_answered = false;
  while (input != lines.end()) {
    const auto next = std::find_if(input + 1, lines.end(), is_input);
    const std::span step(input + 1, next);
    Played played = is_input(*input) ? play(input->text, input->kind == Kind::kCommand)
                                     : Played{{}, "a transcript begins with a command, such as /talk odile", false};
    if (!played.fault.empty()) {
      fail_at(*input, played.fault);
      is_mendable = false;
    }
    if (!played.goes_on) break;
    was_answered |= !played.lines.empty();
    for (std::string& line : played.lines) line = evened(line);
    run.mended.append(input->raw).append("\n");
    if (fits_reply(step, played.lines)) {
      for (const WrittenLine& line : step) run.mended.append(line.raw).append("\n");
    } else {
      fail_at(*input, "the reply differs");
      mend_step(step, played.lines, run.mended, result.diff);
    }
    input = next;
  }
  if (!was_answered && result.outcome == TestResult::Outcome::kPassed) {
    return {{"", {file}, TestResult::Outcome::kFailed, "nobody says anything; begin with /talk and a resident's id"}};
  }
  if (!is_mendable || result.outcome == TestResult::Outcome::kPassed) run.mended.clear();
  return run;
}

std::string transcript_step(std::string_view input, bool is_command, std::span<const std::string> lines) {
  std::string text = evened((is_command ? "" : "> ") + std::string(input)) + "\n";
  for (const std::string& line : lines) text += as_expected(line);
  return text;
}

}  // namespace burgh
