#include "runtime/talk/reply.hpp"

#include <array>

namespace burgh {

std::string_view name_of(ReplyKind kind) {
  constexpr std::array<std::string_view, 9> kNames{"greeting", "answer",  "question",  "refused", "not_yet",
                                                   "unknown",  "chatter", "generated", "goodbye"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view name_of(MatchKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"exact", "wildcard", "stem", "fuzzy", "none"};
  return kNames[static_cast<std::size_t>(kind)];
}

void Reply::add_event(std::string_view type, std::initializer_list<EventField> first_fields) {
  events.push_back({type, fields.size(), first_fields.size()});
  fields.insert(fields.end(), first_fields);
}

void Reply::add_field(const EventField& field) {
  fields.push_back(field);
  ++events.back().field_count;
}

std::string_view Reply::keep(std::string_view passing) {
  if (kept_count_ == kept_.size()) kept_.push_back(std::make_unique<std::string>());
  return kept_[kept_count_++]->assign(passing);
}

void Reply::clear() {
  kind = ReplyKind::kUnknown;
  topic = "";
  match = MatchKind::kNone;
  text.clear();
  beats.clear();
  sources.clear();
  links.clear();
  options.clear();
  events.clear();
  fields.clear();
  kept_count_ = 0;
}

}  // namespace burgh
