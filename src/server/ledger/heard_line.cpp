#include "server/ledger/heard_line.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/talk/clean.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostBytesRead = 400;
constexpr std::size_t kMostBytesKept = 80;
/// Someone who strolls or patrols this near to her own place counts as being there.
constexpr float kAboutHerPlaceM = 25;

std::string event_text(const burgh_event& event, std::string_view name) {
  const char* text = field_text(event, name);
  return text != nullptr ? text : "";
}

std::string place_of(const World& world, burgh_resident speaker, const burgh_resident_info& who, std::int64_t time_ms) {
  const burgh_status status = world.where(speaker, time_ms);
  if (status.place != nullptr) return status.place;
  const burgh_vec3 at = status.pose.spot.position;
  const bool is_about = status.pose.spot.map == who.spot.map &&
                        std::hypot(at.x - who.spot.position.x, at.z - who.spot.position.z) <= kAboutHerPlaceM;
  return is_about && who.place != nullptr ? who.place : "";
}

/// Whether what stands between two spaces could be a mail or web address, or a handle.
bool is_address(std::string_view chunk) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  for (std::size_t at = 1; at + 1 < chunk.size(); ++at) {
    if (chunk[at] == '.' && chunk[at - 1] != '.' && is_letter(chunk[at + 1])) return true;
  }
  return chunk.find('@') != chunk.npos || chunk.find("＠") != chunk.npos || chunk.find("://") != chunk.npos;
}

std::string without_addresses(std::string_view line) {
  std::string rest;
  while (!line.empty()) {
    const std::string_view chunk = line.substr(0, line.find_first_of(" \t\n"));
    line.remove_prefix(std::min(chunk.size() + 1, line.size()));
    if (!is_address(chunk)) rest.append(chunk).append(" ");
  }
  return rest;
}

bool is_apostrophe(std::string_view text) {
  return text == "'" || text == "\u2019" || text == "\u02BC" || text == "`" || text == "\u00B4";
}

std::string anonymous(std::string_view typed, const std::vector<std::string>& names) {
  CleanLine line;
  std::vector<std::uint64_t> barred;
  for (const std::string& name : names) {
    line.assign(name);
    for (const CleanLine::WordSpan& word : line.words()) barred.push_back(word.hash);
  }
  const std::string rest = without_addresses(typed);
  line.assign(rest);
  std::string kept;
  std::size_t typed_end = 0;
  for (std::size_t at = 0; at < line.words().size(); ++at) {
    const CleanLine::WordSpan& span = line.words()[at];
    const std::string_view word = line.phrase(at, 1);
    if (word.find_first_of("0123456789") != word.npos || std::ranges::count(barred, span.hash) > 0) continue;
    if (kept.size() + word.size() >= kMostBytesKept) break;
    // In a script without spaces, each letter is a word.
    if (!kept.empty() && span.typed_start > typed_end) {
      kept += is_apostrophe(std::string_view(rest).substr(typed_end, span.typed_start - typed_end)) ? '\'' : ' ';
    }
    kept.append(word);
    typed_end = span.typed_end;
  }
  return kept;
}

}  // namespace

HeardLine::HeardLine(const World& world, burgh_resident speaker, const burgh_turn& turn, std::string_view typed,
                     const burgh_reply& reply) {
  const burgh_resident_info who = world.describe(speaker);
  const std::string place = place_of(world, speaker, who, turn.time_ms);
  const auto add = [&](MissKind kind, std::string_view words, std::string topic) {
    found.push_back({0, kind, who.id, place, std::string(words), std::move(topic)});
  };
  if (typed.size() > kMostBytesRead) {
    // Half an address would not be known for one.
    const std::size_t space = typed.rfind(' ', kMostBytesRead);
    typed = typed.substr(0, space == typed.npos ? kMostBytesRead : space);
  }
  const std::string topic = reply.topic == nullptr ? "" : reply.topic;
  add(MissKind::kLine, "", "");
  if (reply.kind == BURGH_REPLY_UNKNOWN) add(MissKind::kUnknown, typed, "");
  if (reply.kind == BURGH_REPLY_CHATTER) add(MissKind::kChatter, typed, "");
  if (reply.kind == BURGH_REPLY_GENERATED) add(MissKind::kGenerated, typed, "");
  if (reply.kind == BURGH_REPLY_REFUSED) add(MissKind::kRefused, "", topic);
  if (reply.kind == BURGH_REPLY_NOT_YET) add(MissKind::kNotYet, "", topic);
  for (const burgh_event& event : std::span(reply.events, reply.event_count)) {
    const std::string_view type = event.type;
    if (type == "asked_again") add(MissKind::kAskedAgain, "", event_text(event, "question") + "?");
    if (type == "fuzzy") add(MissKind::kFuzzy, event_text(event, "typed"), event_text(event, "keyword"));
  }
  if (found.size() > 1) names = {turn.player, turn.name == nullptr ? "" : turn.name};
}

std::vector<Miss> HeardLine::misses(std::int64_t day) const {
  std::vector<Miss> counted = found;
  for (Miss& miss : counted) {
    miss.day = day;
    if (!miss.words.empty()) miss.words = anonymous(miss.words, names);
  }
  return counted;
}

}  // namespace burgh::server
