// The report as JSON and as CSV.

#include <algorithm>

#include <fmt/format.h>

#include "authoring/source/date_text.hpp"
#include "server/http/json_writer.hpp"
#include "server/ledger/report.hpp"

namespace burgh::server {
namespace {

void write_text_or_null(JsonWriter& json, const char* key, const std::string& text) {
  json.key(key).string_or_null(text.empty() ? nullptr : text.c_str());
}

/// Adds to an object that is open.
JsonWriter& write_tally(JsonWriter& json, const MissTally& tally) {
  json.key("lines").integer(tally.lines()).key("misses").integer(tally.misses()).key("rate");
  tally.rate() ? json.number(*tally.rate()) : json.null();
  json.key("kinds").open_object();
  for (std::size_t i = 0; i + 1 < tally.counts.size(); ++i) json.key(kMissKindNames.at(i)).integer(tally.counts.at(i));
  return json.close_object();
}

void write_ranking(JsonWriter& json, const char* key, const char* item, const Ranking& ranking) {
  json.key(key).open_array();
  for (const auto& [name, count] : ranking) {
    json.open_object().key(item).string(name).key("count").integer(count).close_object();
  }
  json.close_array();
}

JsonWriter& write_advice(JsonWriter& json, const Advice& advice) {
  return json.key("advice")
      .open_object()
      .key("code")
      .string(advice.code)
      .key("message")
      .string(advice.message)
      .close_object();
}

void write_groups(JsonWriter& json, const char* key, const std::vector<MissedAt>& groups) {
  json.key(key).open_array();
  for (const MissedAt& group : groups) {
    write_text_or_null(json.open_object(), "id", group.id);
    write_tally(json, group.now).key("before").open_object();
    write_tally(json, group.before).close_object();
    write_ranking(json, "words", "word", group.words);
    write_advice(json, group.advice).close_object();
  }
  json.close_array();
}

/// A spreadsheet may part cells at commas, semicolons or tabs, and may or may not mind quotes. So a sign that could
/// start a formula gets an apostrophe wherever a cell could begin.
std::string csv_cell(std::string_view text) {
  constexpr std::array<std::string_view, 8> kSigns{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  std::string cell = "\"";
  bool may_begin = true;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char byte = static_cast<unsigned char>(text.front()) < 0x20 ? ' ' : text.front();
    if (may_begin && std::ranges::any_of(kSigns, [&](auto sign) { return text.starts_with(sign); })) cell += '\'';
    cell.append(byte == '"' ? 2 : 1, byte);
    may_begin = byte == ',' || byte == ';' || (may_begin && (byte == ' ' || byte == '"'));
  }
  return cell + '"';
}

std::string rate_cell(const MissTally& tally) {
  return tally.rate() ? fmt::format("{:.4f}", *tally.rate()) : "";
}

std::string names_cell(const Ranking& ranking) {
  std::string names;
  for (const auto& [name, count] : ranking) names.append(names.empty() ? "" : " / ").append(name);
  return csv_cell(names);
}

std::string group_row(std::string_view by, const MissedAt& group) {
  return fmt::format("{},{},,{},{},{},{},{},,{},{},{}\r\n", by, csv_cell(group.id), group.now.misses(),
                     group.before.misses(), group.now.lines(), rate_cell(group.now), rate_cell(group.before),
                     names_cell(group.words), group.advice.code, csv_cell(group.advice.message));
}

}  // namespace

std::string report_json(const MissReport& report) {
  JsonWriter json;
  const auto write_period = [&](std::int64_t first_day, const MissTally& tally) {
    json.key("from")
        .string(format_date(first_day))
        .key("to")
        .string(format_date(first_day + std::ssize(report.days) - 1));
    write_tally(json, tally);
  };
  json.open_object();
  write_period(report.first_day, report.now);
  json.key("before").open_object();
  write_period(report.first_day - std::ssize(report.days), report.before);
  json.close_object().key("keep_days").integer(report.keep_days).key("days").open_array();
  for (std::int64_t day = report.first_day; const MissTally& tally : report.days) {
    write_tally(json.open_object().key("date").string(format_date(day++)), tally).close_object();
  }
  json.close_array().key("words").open_array();
  for (const MissedWord& word : report.words) {
    json.open_object().key("word").string(word.word).key("kind").string(name_of(word.kind));
    write_text_or_null(json, "keyword", word.keyword);
    json.key("count").integer(word.count).key("before").integer(word.before);
    write_ranking(json, "npcs", "id", word.npcs);
    write_ranking(json, "examples", "text", word.examples);
    write_advice(json, word.advice).close_object();
  }
  json.close_array();
  write_groups(json, "npcs", report.npcs);
  write_groups(json, "places", report.places);
  return json.close_object().take();
}

std::string report_csv(const MissReport& report) {
  std::string csv = "\xEF\xBB\xBF";
  csv += "by,name,kind,misses,misses_before,lines,rate,rate_before,npcs,examples,advice_code,advice\r\n";
  csv += group_row(
      "period", {format_date(report.first_day) + " to " + format_date(report.last_day()), report.now, report.before});
  for (const MissedWord& word : report.words) {
    csv += fmt::format("word,{},{},{},{},,,,{},{},{},{}\r\n", csv_cell(word.word), name_of(word.kind), word.count,
                       word.before, names_cell(word.npcs), names_cell(word.examples), word.advice.code,
                       csv_cell(word.advice.message));
  }
  for (const MissedAt& npc : report.npcs) csv += group_row("npc", npc);
  for (const MissedAt& place : report.places) csv += group_row("place", place);
  return csv;
}

}  // namespace burgh::server
