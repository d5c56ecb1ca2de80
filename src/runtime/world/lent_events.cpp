#include "runtime/world/lent_events.hpp"

namespace burgh::api {

void LentEvents::lend(std::deque<TownEvent> given, const burgh_event*& first, std::size_t& count) {
  kept_ = std::move(given);
  fields_.clear();
  for (const TownEvent& event : kept_) {
    for (const auto& [name, value] : event.fields) {
      const auto* text = std::get_if<std::string>(&value);
      fields_.push_back(text != nullptr ? burgh_field{name.c_str(), text->c_str(), 0}
                                        : burgh_field{name.c_str(), nullptr, std::get<double>(value)});
    }
  }
  events_.clear();
  const burgh_field* fields = fields_.data();
  for (const TownEvent& event : kept_) {
    events_.push_back({event.type, fields, event.fields.size()});
    fields += event.fields.size();
  }
  first = events_.data();
  count = events_.size();
}

}  // namespace burgh::api
