#include "runtime/world/lent_reply.hpp"

#include <algorithm>

namespace burgh::api {
namespace {

static_assert(static_cast<int>(ReplyKind::kGoodbye) == BURGH_REPLY_GOODBYE);
static_assert(static_cast<int>(MatchKind::kNone) == BURGH_MATCH_NONE);

/// A zero byte follows each of a reply's views, but an empty one may point nowhere.
const char* c_text(std::string_view text) {
  return text.empty() ? "" : text.data();
}

}  // namespace

void LentReply::fill_beats(const Pack& pack, const Reply& reply) {
  tags_.clear();
  for (const ReplyBeat& beat : reply.beats) {
    for (const Word& tag : beat.tags) tags_.push_back(c_text(pack[tag.text]));
  }
  beats_.clear();
  const char* const* tags = tags_.data();
  for (const ReplyBeat& beat : reply.beats) {
    beats_.push_back({beat.start, beat.end, c_text(beat.line_id), c_text(beat.speaker), tags, beat.tags.size(),
                      c_text(beat.language), beat.clip.empty() ? nullptr : beat.clip.data(), beat.clip_ms});
    tags += beat.tags.size();
  }
}

void LentReply::fill_events(const Reply& reply) {
  fields_.clear();
  for (const EventField& field : reply.fields) {
    const auto* text = std::get_if<std::string_view>(&field.value);
    fields_.push_back(text != nullptr ? burgh_field{c_text(field.name), c_text(*text), 0}
                                      : burgh_field{c_text(field.name), nullptr, std::get<double>(field.value)});
  }
  events_.clear();
  for (const ReplyEvent& event : reply.events) {
    events_.push_back({c_text(event.type), fields_.data() + event.first_field, event.field_count});
  }
}

const burgh_reply& LentReply::fill(const Pack& pack, const Reply& reply, bool open) {
  fill_beats(pack, reply);
  fill_events(reply);
  links_.clear();
  for (const ReplyLink& link : reply.links) links_.push_back({link.start, link.end, c_text(link.topic), false});
  options_.clear();
  for (const ReplyOption& option : reply.options) {
    options_.push_back({c_text(option.id), c_text(option.label), option.heard});
  }
  // A forged pack or save can hold a zero byte, which would end the text before its beats do.
  const bool has_zero = reply.text.find('\0') != std::string::npos;
  if (has_zero) std::ranges::replace(mended_text_ = reply.text, '\0', ' ');
  reply_ = {.kind = static_cast<std::uint8_t>(reply.kind),
            .match = static_cast<std::uint8_t>(reply.match),
            .open = open,
            .topic = reply.topic.empty() ? nullptr : reply.topic.data(),
            .text = (has_zero ? mended_text_ : reply.text).c_str(),
            .beats = beats_.data(),
            .beat_count = beats_.size(),
            .links = links_.data(),
            .link_count = links_.size(),
            .options = options_.data(),
            .option_count = options_.size(),
            .events = events_.data(),
            .event_count = events_.size()};
  return reply_;
}

}  // namespace burgh::api
