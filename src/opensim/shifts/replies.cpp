#include "opensim/shifts/replies.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>

namespace burgh::opensim {
namespace {

/// A town's walk in a roster is short, so that a page holds many. She asks for more when she has walked it.
constexpr std::size_t kRosterWalkBytes = 240;
constexpr std::size_t kLongestWalkBytes = 1500;

/// Appends to an object that is open. A reply has some 150 pieces, so they are copied into room that is already there.
class Members {
 public:
  explicit Members(std::string_view start) { raw(start); }

  template <class... Pieces>
  Members& raw(const Pieces&... pieces) {
    const std::size_t end = size_ + (std::string_view(pieces).size() + ...);
    if (end > room_.size()) room_.resize(std::max(kUsualRoom, 2 * end));
    char* at = room_.data() + std::exchange(size_, end);
    ((at = std::ranges::copy(std::string_view(pieces), at).out), ...);
    return *this;
  }
  Members& json(std::string_view key, std::string_view value) { return raw(",\"", key, "\":", value); }
  Members& flag(std::string_view key, bool value) { return json(key, value ? "true" : "false"); }
  Members& time(std::string_view key, int seconds) { return raw(",\"", key, "\":\"", time_text(seconds), "\""); }
  Members& number(std::string_view key, std::int64_t value) {
    std::array<char, 24> digits{};
    return json(key, {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
  }
  [[nodiscard]] std::string_view text() const { return {room_.data(), size_}; }
  std::string close() {
    raw("}");
    room_.resize(size_);
    return std::move(room_);
  }

 private:
  static constexpr std::size_t kUsualRoom = 1000;

  std::string room_;
  std::size_t size_ = 0;
};

constexpr std::string_view kNoError = R"({"err":false)";

Rebuff too_long(std::string_view what, std::size_t bytes, std::size_t most_bytes) {
  return {fmt::format("{} needs {} bytes, and max_bytes is {}", what, bytes, most_bytes)};
}

/// What the controller needs to spawn her and play her entry.
void write_entry(Members& out, const Billing& billing, const Part& part) {
  out.raw(billing.npc).raw(billing.person).number("curshift", part.shift).number("actionid", part.action);
  out.json("shift_start", part.start).json("shift_type", part.type).json("pos", part.pos).json("rot", part.rot);
  out.json("actions", part.actions).number("next_in", part.next.in_s).flag("keepalive", part.keepalive);
  out.raw(part.profile).json("outfit", part.outfit).raw(billing.animations);
}

std::string roster_row(const Billing& billing, const Part& part) {
  Members row("");
  write_entry(row, billing, part);
  if (billing.talks) row.flag("talks", true);
  if (part.speed_m_s > 0) row.json("speed_m_s", fmt::format("{}", part.speed_m_s));
  return row.close().replace(0, 1, "{");
}

std::string fault_row(const Billing& billing, std::string_view message, std::size_t room) {
  std::string row = error_reply(message, room - std::min(room, billing.npc.size()));
  return row.insert(row.size() - 1, billing.npc);
}

bool is_watched(const Billing& billing, const Audience& audience) {
  if (!audience.has_avatars) return false;
  return !audience.zones || billing.zones.empty() ||
         std::ranges::find_first_of(billing.zones, *audience.zones) != billing.zones.end();
}

/// Two lists that are filled until the reply is full.
class Page {
 public:
  Page(Members head, std::string_view first, std::string_view second, std::size_t tail_bytes, std::size_t most_bytes)
      : head_(std::move(head)), keys_{first, second}, most_bytes_(most_bytes) {
    used_ =
        head_.text().size() + first.size() + second.size() + 2 * std::string_view(R"(,"":[])").size() + tail_bytes + 1;
    if (used_ > most_bytes) throw too_long("a page", used_, most_bytes);
    whole_room_ = most_bytes - used_;
  }

  /// What an empty page could take.
  [[nodiscard]] std::size_t whole_room() const { return whole_room_; }

  /// False if it must wait for the next page.
  bool add(std::size_t list, std::string_view item) {
    if (item.size() > whole_room_) throw too_long("a page", most_bytes_ - whole_room_ + item.size(), most_bytes_);
    const std::string_view comma = lists_[list].empty() ? "" : ",";
    if (used_ + comma.size() + item.size() > most_bytes_) return false;
    used_ += comma.size() + item.size();
    lists_[list].append(comma).append(item);
    return true;
  }

  /// `next` is where the next page begins, unless that is the end.
  Members& finish(std::size_t next, std::size_t end) {
    for (const std::size_t list : {0, 1}) head_.json(keys_[list], "[").raw(lists_[list]).raw("]");
    return next < end ? head_.number("next", static_cast<std::int64_t>(next)) : head_;
  }

 private:
  Members head_;
  std::array<std::string_view, 2> keys_;
  std::array<std::string, 2> lists_;
  std::size_t most_bytes_;
  std::size_t used_ = 0;
  std::size_t whole_room_ = 0;
};

std::size_t member_bytes(std::string_view key, std::int64_t largest) {
  return Members("").number(key, largest).text().size();
}

/// The longest start of the text whose JSON has at most `room` bytes, with dots if it is not the whole.
std::string cut_json_text(std::string_view text, std::size_t room) {
  std::string json = json_text(text);
  for (std::size_t size = std::min(text.size(), room); json.size() > room && size > 0;) {
    size -= std::clamp<std::size_t>((json.size() - room) / 6, 1, std::max<std::size_t>(size / 16, 1));
    while (size > 0 && (text[size] & 0xC0) == 0x80) --size;
    json = json_text(std::string(text.substr(0, size)) + "...");
  }
  return json;
}

}  // namespace

std::string shift_json(const Billing& billing, const Part& part, const Moment& moment) {
  const WallTime london = moment.london();
  Members out(kNoError);
  write_entry(out, billing, part);
  out.flag("shift_sleep", part.is_gone).number("shift_index", part.start_s);
  out.number("nextshiftid", part.next_shift).number("nextactionid", part.next_action);
  out.json("nextshiftstart", part.next_start).number("nextshiftunix", part.next.wall_s);
  out.number("next_event_time", part.next.wall_s).flag("autospawn", billing.autospawn && part.action >= 0);
  out.raw(billing.zone).time("gmt", london.seconds).flag("bst", london.is_summer).time("pst", moment.wall.seconds);
  out.number("pstwc", moment.wall.seconds).flag("pdt", moment.wall.is_summer).time("tstring", moment.world_s);
  out.number("frame", moment.frame).number("next_frame", (moment.frame + 1) % moment.frames);
  return out.number("next_frame_start", moment.due(kDayS).wall_s).close();
}

std::string shift_reply(Stage& stage, std::size_t index, std::size_t most_bytes) {
  const Billing& billing = stage.billing(index);
  std::size_t room = kLongestWalkBytes;
  for (std::size_t last_size = 0;;) {
    const Part part = stage.part(index, room);
    std::string reply = shift_json(billing, part, stage.moment);
    if (reply.size() <= most_bytes) return reply;
    if (reply.size() == last_size) throw too_long("her entry", reply.size(), most_bytes);
    last_size = reply.size();
    room = part.actions.size() - std::min(part.actions.size(), reply.size() - most_bytes);
  }
}

std::string friends_reply(const Stage& stage, std::size_t index, std::size_t from, std::size_t most_bytes) {
  const Acquaintance known = stage.acquaintance(index);
  const std::size_t first_friend = known.acquaintances.size();
  const std::size_t end = first_friend + known.friends.size();
  Members head(kNoError);
  head.raw(stage.billing(index).npc).number("frame", stage.moment.frame).number("curshift", known.shift);
  Page page(std::move(head), "acq", "frs", member_bytes("next", static_cast<std::int64_t>(end)), most_bytes);
  for (; from < end; ++from) {
    const bool is_friend = from >= first_friend;
    const std::string& name = is_friend ? known.friends[from - first_friend] : known.acquaintances[from];
    if (!page.add(is_friend ? 1 : 0, json_text(name))) break;
  }
  return page.finish(from, end).close();
}

std::string roster_reply(Stage& stage, const Audience& audience, std::size_t from, std::size_t most_bytes) {
  const Moment& moment = stage.moment;
  std::int64_t next_in_s = moment.due(kDayS).in_s;
  Members head(kNoError);
  head.time("tstring", moment.world_s).json("frame_s", fmt::format("{}", static_cast<double>(moment.frame_ms) / 1000));
  const auto end = static_cast<std::int64_t>(stage.size());
  Page page(std::move(head), "actors", "keep", member_bytes("next", end) + member_bytes("next_in", next_in_s),
            most_bytes);

  const auto add = [&](std::size_t index) {
    const Billing& billing = stage.billing(index);
    const bool is_seen = is_watched(billing, audience);
    try {
      const Presence presence = stage.presence(index);
      if (is_seen || presence.keepalive || billing.autospawn) next_in_s = std::min(next_in_s, presence.changes_in_s);
      if (!presence.is_present || (!is_seen && !presence.keepalive)) return true;
      if (!is_seen && (audience.has_avatars || !presence.autospawns)) return page.add(1, json_text(billing.name));
      const std::string row = roster_row(billing, stage.part(index, kRosterWalkBytes));
      if (row.size() <= page.whole_room()) return page.add(0, row);
      throw too_long("her entry", most_bytes - page.whole_room() + row.size(), most_bytes);
    } catch (const Rebuff& rebuff) {
      return !audience.has_avatars || page.add(0, fault_row(billing, rebuff.message, page.whole_room()));
    }
  };
  while (from < stage.size() && add(from)) ++from;
  return page.finish(from, stage.size()).number("next_in", next_in_s).close();
}

std::string talk_reply(std::span<const std::string_view> lines, bool is_open, std::size_t most_bytes) {
  constexpr std::size_t kShortestCutLine = 16;
  Members out(kNoError);
  out.flag("open", is_open).json("lines", "[");
  for (const std::string_view line : lines) {
    const std::size_t room = most_bytes - std::min(most_bytes, out.text().size() + std::string_view(",]}").size());
    if (room < kShortestCutLine) break;
    out.raw(out.text().ends_with('[') ? "" : ",").raw(cut_json_text(line, room));
  }
  return out.raw("]").close();
}

std::string error_reply(std::string_view message, std::size_t most_bytes) {
  constexpr std::string_view kStart = R"({"err":true,"message":)";
  return Members(kStart).raw(cut_json_text(message, most_bytes - std::min(most_bytes, kStart.size() + 1))).close();
}

}  // namespace burgh::opensim
