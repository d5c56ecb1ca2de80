#include "runtime/street/board.hpp"

#include <algorithm>

#include "runtime/state/codec.hpp"

namespace burgh::street {

auto saved_fields(MaybeConst<Performance> auto& scene) {
  auto& [patter, cast, where, from_ms, said_ms, free_ms, paused, over, until_ms] = scene;
  return std::tie(patter, cast, where.map, where.at, from_ms, said_ms, free_ms, paused, over, until_ms);
}

auto saved_fields(MaybeConst<Announcement> auto& announcement) {
  auto& [event, from_ms, where, radius_m, player, arguments, until_ms] = announcement;
  return std::tie(event, from_ms, where.map, where.at, radius_m, player, arguments, until_ms);
}

template <class T>
void Pinned<T>::add(T item, TimeMs now_ms) {
  std::erase_if(items_, [&](const auto& named) {
    const bool is_stale = named.second.until_ms <= now_ms || named.second.from_ms > now_ms + kClockSlackMs;
    if (is_stale) touched_.insert(named.first);
    return is_stale;
  });
  std::string name;
  if (items_.size() >= kMost) {
    name = std::ranges::min_element(items_, {}, [](const auto& named) { return named.second.until_ms; })->first;
  }
  for (std::size_t number = 0; name.empty(); ++number) {
    if (!items_.contains(std::to_string(number))) name = std::to_string(number);
  }
  items_[name] = std::move(item);
  touched_.insert(name);
}

template <class T>
Result<void> Pinned<T>::apply_row(const Row& row) {
  const std::string name(row.name());
  if (!row.erases()) return decode(row.bytes, items_[name]);
  items_.erase(name);
  return {};
}

template <class T>
void Pinned<T>::write_rows(std::string_view kind, Which which, RowSink& sink) const {
  if (which == Which::kAll) {
    for (const auto& [name, item] : items_) sink.put(kind, name, encode(item));
    return;
  }
  for (const std::string& name : touched_) {
    const auto found = items_.find(name);
    found != items_.end() ? sink.put(kind, name, encode(found->second)) : sink.erase(kind, name);
  }
}

template class Pinned<Performance>;
template class Pinned<Announcement>;

Result<void> Board::apply_row(const Row& row) {
  return row.kind() == kSceneRow ? scenes.apply_row(row) : announcements.apply_row(row);
}

void Board::write_rows(Which which, RowSink& sink) const {
  scenes.write_rows(kSceneRow, which, sink);
  announcements.write_rows(kAnnouncementRow, which, sink);
}

void Board::clear_changes() {
  scenes.clear_changes();
  announcements.clear_changes();
}

}  // namespace burgh::street
