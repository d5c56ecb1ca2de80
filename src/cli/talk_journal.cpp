#include "cli/talk_journal.hpp"

#include <algorithm>
#include <ctime>
#include <optional>
#include <span>

#include <fmt/core.h>

#include "authoring/source/date_text.hpp"
#include "cli/json.hpp"
#include "cli/terminal.hpp"
#include "cli/words.hpp"
#include "runtime/core/files.hpp"
#include "runtime/core/time.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::cli {
namespace {

std::int64_t local_time_ms() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return 1000 * (static_cast<std::int64_t>(now) + local.tm_gmtoff);
}

std::string journal_clock(const burgh_journal_line& line) {
  const std::int64_t minutes = floor_mod(line.time_ms, kTownDayMs) / 60'000;
  return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

/// Without colour, a keyword is in brackets and a find between stars.
std::string highlighted(const burgh_journal_line& line) {
  const std::string_view text = line.text;
  std::string shown;
  std::size_t at = 0;
  for (const burgh_mark& mark : std::span(line.marks, line.mark_count)) {
    std::string words = printable(text.substr(mark.start, mark.end - mark.start));
    if (mark.topic != nullptr) words = shows_colour() ? painted(words, Paint::kLink) : fmt::format("[{}]", words);
    if (mark.found) words = shows_colour() ? painted(words, Paint::kStrong) : fmt::format("*{}*", words);
    shown += printable(text.substr(at, mark.start - at)) + words;
    at = mark.end;
  }
  return shown + printable(text.substr(at));
}

void print_journal_lines(const burgh_journal_page& page) {
  const burgh_journal_line* last = nullptr;
  for (const burgh_journal_line& line : std::span(page.lines, page.line_count)) {
    if (last == nullptr || last->conversation != line.conversation || last->day != line.day) {
      const std::string heading =
          fmt::format("{} {}, with {}", format_date(line.day), journal_clock(line), printable(line.resident));
      fmt::print("{}\n", painted(heading, Paint::kFaint));
    }
    fmt::print("  {}: {}\n", line.speaker == nullptr ? "You" : printable(line.speaker), highlighted(line));
    last = &line;
  }
  if (last == nullptr) fmt::print("The journal has nothing like that.\n");
}

void print_journal_headings(const burgh_journal_page& page) {
  std::vector<std::vector<std::string>> rows;
  for (const burgh_journal_heading& each : std::span(page.residents, page.resident_count)) {
    rows.push_back(
        {"/journal with:" + printable(each.resident), counted(each.line_count, "line"), printable(each.name)});
  }
  for (const burgh_journal_heading& each : std::span(page.days, page.day_count)) {
    rows.push_back({"/journal on:" + format_date(each.day), counted(each.line_count, "line"), ""});
  }
  rows.empty() ? fmt::print("The journal is empty.\n") : print_table(rows);
}

void print_journal_json(const burgh_journal_page& page) {
  Json json;
  const auto text_or_null = [&](const char* key, const char* text) {
    json.key(key).string_or_null(text == nullptr ? "" : text);
  };
  json.open_object().key("lines").open_array();
  for (const burgh_journal_line& line : std::span(page.lines, page.line_count)) {
    json.open_object().key("date").string(format_date(line.day)).key("clock").string(journal_clock(line));
    json.key("conversation").integer(line.conversation).key("npc_id").string(line.resident);
    text_or_null("speaker", line.speaker);
    json.key("kind").string(name_of(static_cast<ReplyKind>(line.kind))).key("text").string(line.text);
    json.key("marks").open_array();
    for (const burgh_mark& mark : std::span(line.marks, line.mark_count)) {
      json.open_object().key("start").integer(static_cast<std::int64_t>(mark.start));
      json.key("end").integer(static_cast<std::int64_t>(mark.end));
      text_or_null("topic", mark.topic);
      json.key("found").boolean(mark.found).close_object();
    }
    json.close_array().close_object();
  }
  json.close_array().key("npcs").open_array();
  for (const burgh_journal_heading& each : std::span(page.residents, page.resident_count)) {
    json.open_object().key("id").string(each.resident).key("name").string(each.name);
    json.key("lines").integer(each.line_count).close_object();
  }
  json.close_array().key("days").open_array();
  for (const burgh_journal_heading& each : std::span(page.days, page.day_count)) {
    json.open_object().key("date").string(format_date(each.day)).key("lines").integer(each.line_count).close_object();
  }
  json.close_array().close_object().print();
}

/// What follows `/journal`.
struct JournalRequest {
  std::string words;
  std::optional<std::string> resident;
  std::optional<std::int64_t> day;
};

/// Nothing, after saying why, for a date that is none.
std::optional<JournalRequest> read_journal_request(std::string_view text, std::int64_t today) {
  JournalRequest request;
  while (!text.empty()) {
    const auto [word, rest] = split(text, kBlanks);
    text = rest;
    if (word.starts_with("with:")) {
      request.resident = word.substr(5);
    } else if (word.starts_with("on:")) {
      request.day = word == "on:today" ? today : word == "on:yesterday" ? today - 1 : parse_date(word.substr(3));
      if (request.day) continue;
      fmt::print(stderr, "/journal: on: takes today, yesterday or a date such as {}\n", format_date(today));
      return std::nullopt;
    } else {
      request.words.append(word).append(" ");
    }
  }
  return request;
}

}  // namespace

TalkJournal::TalkJournal(const Arguments& arguments, World& world, Talker& talker)
    : arguments_(arguments), world_(world), talker_(talker), owner_(talker.turn().player) {
  try {
    set_clock();
  } catch (const Exception& error) {
    wrong_usage(error.what());
  }
  if (!arguments.has("--journal")) return;
  const std::filesystem::path file = arguments.text("--journal");
  if (file.empty() || file.lexically_normal() == std::filesystem::path(arguments.text("--save")).lexically_normal()) {
    wrong_usage("--journal takes a file of its own");
  }
  const Result<Bytes> bytes = read_file(file);
  if (!bytes && bytes.error().fault == Fault::kNotFound) return;
  if (!bytes) throw Failure{kBadInput, "bad-journal", bytes.error().message};
  try {
    world.load_journal(owner_, *bytes);
  } catch (const Exception& error) {
    throw Failure{kBadInput, "bad-journal", fmt::format("{}: {}; it is left as it is", file.string(), error.what())};
  }
}

void TalkJournal::set_clock() {
  const std::int64_t offset_ms = local_time_ms() - talker_.turn().time_ms;
  def_.offset_ms = std::clamp<std::int64_t>(offset_ms, -BURGH_TIME_LIMIT_MS, BURGH_TIME_LIMIT_MS);
  follow_player();
}

void TalkJournal::follow_player() {
  world_.keep_journal(talker_.turn().player, def_);
}

void TalkJournal::show(std::string_view words) const {
  const burgh_turn turn = talker_.turn();
  const auto request = read_journal_request(words, floor_div(turn.time_ms + def_.offset_ms, kTownDayMs));
  burgh_journal_page page{};
  if (request) {
    page = world_.read_journal({.player = turn.player,
                                .time_ms = turn.time_ms,
                                .words = request->words.c_str(),
                                .resident = request->resident ? request->resident->c_str() : nullptr,
                                .day = request->day ? &*request->day : nullptr});
  }
  // A program at the other end gets its one line even for a faulty request.
  if (arguments_.has("--json")) {
    print_journal_json(page);
  } else if (request) {
    words.empty() ? print_journal_headings(page) : print_journal_lines(page);
  }
}

void TalkJournal::save() const {
  if (!arguments_.has("--journal")) return;
  const Result<void> written = write_file(arguments_.text("--journal"), world_.save_journal(owner_));
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
}

}  // namespace burgh::cli
