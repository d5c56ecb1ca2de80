#include "server/keeper/keeper.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <utf8proc.h>

#include "server/keeper/clerk.hpp"
#include "server/store/listener.hpp"

namespace burgh::server {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLargestGroup = 512;
/// Its client has given up by then, or is about to try again.
constexpr milliseconds kLongestWait{8000};
constexpr std::size_t kLongestQueue = 32'768;
/// How often an idle keeper looks at the database, in case it has gone or a notice was lost.
constexpr milliseconds kBetweenLooks{1000};
constexpr milliseconds kBetweenReconnections{200};

/// One id that the database refused would fail a whole group.
bool is_player_id(std::string_view id) {
  if (id.size() > 255) return false;
  while (!id.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(id.data()), std::ssize(id), &letter);
    if (size <= 0 || letter == 0) return false;
    id.remove_prefix(size);
  }
  return true;
}

}  // namespace

/// The queue, and the thread that hands it to the clerk in groups.
class Keeper::Thread {
 public:
  Thread(const TownPack& pack, KeeperOptions options)
      : options_(std::move(options)), clerk_(pack, options_, views), status_(clerk_.status()) {
    listener_.emplace(options_.database, [this](std::int64_t version) {
      const std::lock_guard lock(mutex_);
      if (std::exchange(heard_, version) == version) return;
      has_heard_ = true;
      has_work_.notify_one();
    });
    thread_ = std::thread([this] { work(); });
  }

  void submit(Errand errand) {
    if (!is_player_id(errand.job.player)) {
      errand.fault =
          std::make_exception_ptr(Exception(BURGH_ERROR_ARGUMENT, "`player` must be from 1 to 255 bytes of UTF-8"));
      return finish(errand);
    }
    std::unique_lock lock(mutex_);
    const char* refusal = stopping_                        ? "the server is stopping"
                          : !connected_                    ? "the database is out of reach"
                          : queue_.size() >= kLongestQueue ? "too many requests are waiting for the database"
                                                           : nullptr;
    if (refusal != nullptr) {
      lock.unlock();
      return refuse(errand, refusal);
    }
    queue_.push_back(std::move(errand));
    lock.unlock();
    has_work_.notify_one();
  }

  void offer(const TownPack& pack) {
    const std::lock_guard lock(mutex_);
    offered_ = pack;
    has_work_.notify_one();
  }

  void stop() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    has_work_.notify_one();
    if (thread_.joinable()) thread_.join();
    views.stop();
    listener_.reset();
  }

  [[nodiscard]] KeeperStatus status() const {
    const std::lock_guard lock(mutex_);
    return status_;
  }

  [[nodiscard]] std::shared_ptr<Feed> feed() const { return clerk_.feed(); }

  Views views;

 private:
  void finish(Errand& errand) const {
    if (!errand.on_view) return errand.job.done(errand.fault);
    const Views::View view = views.find(errand.job.player);
    errand.on_view(view ? view : stranger(errand.job.player));
  }

  void refuse(Errand& errand, const char* why) const {
    errand.fault = std::make_exception_ptr(StoreError(why));
    finish(errand);
  }

  void publish_status() {
    const std::lock_guard lock(mutex_);
    status_ = clerk_.status();
    connected_ = clerk_.store().connected();
  }

  void run(std::span<Errand> errands, Store::Purpose purpose) {
    // Only an idle look connects again, so that no request waits for that.
    if (!clerk_.store().connected() && !errands.empty()) {
      for (Errand& errand : errands) refuse(errand, "the database is out of reach");
      return;
    }
    clerk_.run(errands, purpose);
    next_look_ =
        std::chrono::steady_clock::now() + (clerk_.store().connected() ? kBetweenLooks : kBetweenReconnections);
    clerk_.tend_packs(options_.now_ms());
    publish_status();
    for (Errand& errand : errands) finish(errand);
  }

  [[nodiscard]] std::chrono::steady_clock::time_point next_duty() {
    const std::optional<TimedPack> planned = clerk_.packs().planned();
    if (!planned) return next_look_;
    const milliseconds ahead = std::clamp(milliseconds(planned->from_ms - options_.now_ms()), {}, kBetweenLooks);
    return std::min(next_look_, std::chrono::steady_clock::now() + ahead);
  }

  void work() {
    std::vector<Errand> writes;
    std::vector<Errand> reads;
    std::vector<Errand> stale;
    for (;; writes.clear(), reads.clear(), stale.clear()) {
      const auto duty = next_duty();
      std::unique_lock lock(mutex_);
      has_work_.wait_until(lock, duty, [&] { return !queue_.empty() || offered_ || has_heard_ || stopping_; });
      if (stopping_ && queue_.empty()) return;
      const auto oldest = std::chrono::steady_clock::now() - kLongestWait;
      for (; !queue_.empty() && writes.size() + reads.size() < kLargestGroup; queue_.pop_front()) {
        Errand& next = queue_.front();
        std::vector<Errand>& fresh = next.job.writes ? writes : reads;
        (next.queued < oldest ? stale : fresh).push_back(std::move(next));
      }
      const bool is_behind = std::exchange(has_heard_, false) && heard_ > clerk_.store().version();
      const std::optional<TownPack> offered = std::exchange(offered_, std::nullopt);
      lock.unlock();

      for (Errand& errand : stale) refuse(errand, "the database is too slow");
      if (offered) clerk_.packs().offer(*offered);
      clerk_.tend_packs(options_.now_ms());
      publish_status();
      if (!writes.empty()) run(writes, Store::Purpose::kWrite);
      if (!reads.empty()) run(reads, Store::Purpose::kRead);
      const bool was_idle = writes.empty() && reads.empty();
      if (was_idle && (is_behind || std::chrono::steady_clock::now() >= next_look_))
        run({}, is_behind ? Store::Purpose::kRead : clerk_.idle_purpose());
    }
  }

  KeeperOptions options_;
  Clerk clerk_;
  std::chrono::steady_clock::time_point next_look_;

  mutable std::mutex mutex_;
  std::condition_variable has_work_;
  std::deque<Errand> queue_;
  std::optional<TownPack> offered_;
  KeeperStatus status_;
  std::int64_t heard_ = 0;
  bool has_heard_ = false;
  bool connected_ = true;
  bool stopping_ = false;

  std::optional<Listener> listener_;
  std::thread thread_;
};

Keeper::Keeper(const TownPack& pack, KeeperOptions options)
    : thread_(std::make_unique<Thread>(pack, std::move(options))) {}

Keeper::~Keeper() {
  stop();
}

void Keeper::submit(Job job) {
  thread_->submit({std::move(job)});
}

std::shared_ptr<const PlayerView> Keeper::view_of(std::string_view player) const {
  return thread_->views.find(player);
}

void Keeper::fetch_view(const std::string& player, ViewCallback callback) {
  if (player.empty()) return callback(stranger(player));
  thread_->submit({.job = {.player = player, .writes = false},
                   .on_view = thread_->views.with_deadline(player, std::move(callback))});
}

void Keeper::offer_pack(const TownPack& pack) {
  thread_->offer(pack);
}

KeeperStatus Keeper::status() const {
  return thread_->status();
}

void Keeper::stop() {
  thread_->stop();
}

std::shared_ptr<Feed> Keeper::feed() const {
  return thread_->feed();
}

}  // namespace burgh::server
