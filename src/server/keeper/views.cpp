#include "server/keeper/views.hpp"

#include <atomic>
#include <utility>

namespace burgh::server {
namespace {

constexpr std::size_t kViewsInEachHalf = 16'384;
constexpr std::chrono::milliseconds kViewPatience{900};

}  // namespace

Views::View stranger(const std::string& player) {
  return std::make_shared<const PlayerView>(PlayerView{player});
}

Views::View Views::find(std::string_view player) const {
  const std::shared_lock lock(mutex_);
  for (const auto* half : {&newer_, &older_}) {
    if (const auto found = half->find(player); found != half->end()) return found->second;
  }
  return nullptr;
}

void Views::keep(const View& view) {
  decltype(older_) dropped;
  const std::lock_guard lock(mutex_);
  if (newer_.size() >= kViewsInEachHalf) dropped = std::exchange(older_, std::exchange(newer_, {}));
  older_.erase(view->player);
  newer_[view->player] = view;
}

void Views::forget(std::string_view player) {
  const std::lock_guard lock(mutex_);
  for (auto* half : {&newer_, &older_}) {
    if (const auto found = half->find(player); found != half->end()) half->erase(found);
  }
}

void Views::forget_all() {
  const std::lock_guard lock(mutex_);
  newer_.clear();
  older_.clear();
}

ViewCallback Views::with_deadline(const std::string& player, ViewCallback callback) {
  struct Once {
    std::atomic_flag called;
    ViewCallback callback;
  };
  auto once = std::make_shared<Once>();
  once->callback = std::move(callback);
  ViewCallback answer = [once](View view) {
    if (!once->called.test_and_set()) std::exchange(once->callback, nullptr)(std::move(view));
  };
  const std::lock_guard lock(waiting_mutex_);
  waiting_.push_back({std::chrono::steady_clock::now() + kViewPatience, player, answer});
  if (waiting_.size() == 1) has_waiting_.notify_one();
  return answer;
}

void Views::expire(const std::stop_token& stop) {
  std::unique_lock lock(waiting_mutex_);
  while (has_waiting_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
    const Waiting first = std::move(waiting_.front());
    waiting_.pop_front();
    has_waiting_.wait_until(lock, stop, first.deadline, [] { return false; });
    if (stop.stop_requested()) return;
    lock.unlock();
    first.answer(stranger(first.player));
    lock.lock();
  }
}

}  // namespace burgh::server
