#include "server/keeper/packs.hpp"

#include <charconv>
#include <utility>

namespace burgh::server {

std::string hash_to_text(std::uint64_t hash) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); hash != 0; hash /= 16) *digit++ = "0123456789abcdef"[hash % 16];
  return text;
}

void Keeper::order_pack(Desk& desk, PackOrder order) {
  desk.keep_note(kPackNote, static_cast<double>(order.at_ms), std::to_string(order.hash));
}

Packs::Packs(const TownPack& pack, bool wait_for_order) : wait_for_order_(wait_for_order), current_(pack) {}

void Packs::offer(const TownPack& pack) {
  if (waiting_ && ordered() == &*waiting_) earlier_ = waiting_;
  if (waiting_.emplace(pack).hash == current_.hash) waiting_.reset();
  replanned_ = true;
}

void Packs::read_order(const RowsByKey& town) {
  static const std::string kKey = std::string(kNoteKind).append("/").append(kPackNote);
  std::optional<PackOrder> order;
  if (const auto found = town.find(kKey); found != town.end()) {
    const std::string_view hash = text_of(found->second);
    order = {.at_ms = static_cast<std::int64_t>(found->second.number)};
    std::from_chars(hash.data(), hash.data() + hash.size(), order->hash);
  }
  replanned_ |= order != order_;
  order_ = order;
}

const Packs::Known* Packs::ordered() const {
  for (const std::optional<Known>* known : {&waiting_, &earlier_}) {
    if (order_ && *known && (*known)->hash == order_->hash) return &**known;
  }
  return nullptr;
}

std::optional<TimedPack> Packs::planned() const {
  if (const Known* next = ordered(); next != nullptr && order_) return TimedPack{next->pack, order_->at_ms};
  if (wait_for_order_ || !waiting_) return std::nullopt;
  return TimedPack{waiting_->pack, -BURGH_TIME_LIMIT_MS};
}

void Packs::advance() {
  const Known* next = ordered();
  current_ = next != nullptr ? *next : waiting_.value_or(current_);
  earlier_.reset();
  if (waiting_ && waiting_->hash == current_.hash) waiting_.reset();
  replanned_ = true;
}

bool Packs::take_replanned() {
  return std::exchange(replanned_, false);
}

void Packs::describe(KeeperStatus& status) const {
  status.pack_hash = current_.hash;
  status.waiting_pack_hash = waiting_ ? std::optional(waiting_->hash) : std::nullopt;
  status.pack_order = order_;
}

}  // namespace burgh::server
