#include "server/keeper/feed.hpp"

#include <utility>

namespace burgh::server {

void Feed::publish(Bulletin bulletin) {
  // Her deviations say all that a mirror needs to know of a conversation.
  std::erase_if(bulletin.rows, [](const Row& row) {
    return row.kind() == "leases" || row.kind() == "model" || row.kind() == kNoteKind;
  });
  if (bulletin.rows.empty() && bulletin.overrides.empty() && !bulletin.pack) return;
  const auto shared = std::make_shared<const Bulletin>(std::move(bulletin));
  const std::lock_guard waking(waking_mutex_);
  std::vector<Inbox*> sleepers;
  {
    const std::lock_guard lock(mutex_);
    for (const Row& row : shared->rows) row.erases() ? void(rows_.erase(row.key)) : void(rows_[row.key] = row);
    if (shared->pack) {
      pack_ = *shared->pack;
      planned_ = shared->planned;
    }
    for (const auto& inbox : inboxes_) {
      inbox->bulletins.push_back(shared);
      if (!inbox->has_news.exchange(true) && inbox->wake) sleepers.push_back(inbox.get());
    }
  }
  for (const Inbox* inbox : sleepers) inbox->wake();
}

std::shared_ptr<Inbox> Feed::subscribe(std::function<void()> wake) {
  auto inbox = std::make_shared<Inbox>();
  inbox->wake = std::move(wake);
  const std::lock_guard lock(mutex_);
  Bulletin first{.pack = pack_, .planned = planned_};
  for (const auto& [key, row] : rows_) first.rows.push_back(row);
  inbox->bulletins.push_back(std::make_shared<const Bulletin>(std::move(first)));
  inbox->has_news = true;
  inboxes_.push_back(inbox);
  return inbox;
}

void Feed::unsubscribe(const std::shared_ptr<Inbox>& inbox) {
  const std::scoped_lock lock(waking_mutex_, mutex_);
  std::erase(inboxes_, inbox);
}

std::vector<std::shared_ptr<const Bulletin>> Feed::take(Inbox& inbox) {
  const std::lock_guard lock(mutex_);
  inbox.has_news = false;
  return std::exchange(inbox.bulletins, {});
}

TownPack Feed::pack() const {
  const std::lock_guard lock(mutex_);
  return pack_;
}

}  // namespace burgh::server
