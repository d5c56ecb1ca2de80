#include "runtime/world/hosted_journal.hpp"

#include <utf8proc.h>

#include "runtime/talk/kept_text.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh::api {
namespace {

/// Any bytes may be said. This keeps the letters that can be shown, on one line.
std::string showable_line(std::string_view typed) {
  std::string text;
  for (std::size_t letters = 0; !typed.empty() && letters < kLongestLineLetters; ++letters) {
    std::int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(typed.data()), std::ssize(typed), &letter);
    if (size <= 0) {
      text += "\uFFFD";
    } else if (is_blank_letter(letter)) {
      if (!text.empty() && !text.ends_with(' ')) text += ' ';
    } else if (!is_unseen_letter(letter)) {
      text += typed.substr(0, size);
    }
    typed.remove_prefix(size > 0 ? size : 1);
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

}  // namespace

void Scribe::look() {
  const Player& player = talk_.players[address_.player];
  resident_ = address_.resident ? speaker_of(talk_.town, address_.resident).id : std::string_view(player.speaker);
  goes_on_ = move_ != Move::kGreet && resident_ == player.speaker;
  prompt_line_ = player.conversation.prompt_line;
}

std::string Scribe::said() const {
  if (move_ == Move::kSay) return showable_line(talk_.line);
  if (move_ == Move::kHandBack) return showable_line(prompt_line_);
  if (move_ != Move::kChoose) return {};
  const auto label = kept_->labels.find(talk_.line);
  return showable_line(label != kept_->labels.end() ? label->second : talk_.line);
}

std::string Scribe::name_of(std::string_view resident_id) const {
  const Ref<Resident> resident = talk_.town.plan().find(resident_id);
  if (!resident) return std::string(resident_id);
  const Speaker who = speaker_of(talk_.town, resident);
  const Tongue tongue(talk_.town.pack(), talk_.players[address_.player].memory.kept(kPlayerLanguage));
  const std::string_view name = tongue.name(who.id, who.name, who.persona);
  return std::string(name.empty() ? resident_id : name);
}

void Scribe::write_turn() const {
  const Reply& reply = talk_.conversations.reply();
  JournalTurn turn{.kind = static_cast<std::uint8_t>(reply.kind), .resident = resident_, .name = name_of(resident_)};
  if (std::string text = said(); !text.empty()) turn.lines.push_back({.text = std::move(text)});
  for (const ReplyBeat& beat : reply.beats) {
    if (beat.end == beat.start) continue;
    JournalLine line{name_of(beat.speaker), reply.text.substr(beat.start, beat.end - beat.start)};
    for (const ReplyLink& link : reply.links) {
      if (link.start < beat.start || link.end > beat.end || link.end == link.start) continue;
      line.marks.push_back({static_cast<std::uint32_t>(link.start - beat.start),
                            static_cast<std::uint32_t>(link.end - beat.start), std::string(link.topic)});
    }
    turn.lines.push_back(std::move(line));
  }
  kept_->labels.clear();
  for (const ReplyOption& option : reply.options) kept_->labels.emplace(option.id, option.label);
  kept_->journal.add(std::move(turn), address_.time_ms, goes_on_);
}

}  // namespace burgh::api
