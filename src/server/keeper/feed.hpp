#pragma once

// How the town's durable rows and its pack get from the keeper to the mirrors.

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "server/keeper/job.hpp"

namespace burgh::server {

struct TimedPack {
  TownPack pack;
  std::int64_t from_ms = 0;
};

struct Bulletin {
  Rows rows;                         ///< Changes to the town's rows.
  Rows overrides;                    ///< Changes to players' own, of which only the names matter.
  std::optional<TownPack> pack;      ///< To be used from now on.
  std::optional<TimedPack> planned;  ///< Comes with `pack`, so that mirrors change on time however busy the keeper is.
};

/// What one mirror has yet to read. The feed's mutex guards it.
struct Inbox {
  std::function<void()> wake;
  std::vector<std::shared_ptr<const Bulletin>> bulletins;
  std::atomic<bool> has_news = false;
};

/// Any thread may call it.
class Feed {
 public:
  explicit Feed(TownPack pack) : pack_(std::move(pack)) {}

  void publish(Bulletin bulletin);

  /// Its first bulletin holds all that has been published so far.
  [[nodiscard]] std::shared_ptr<Inbox> subscribe(std::function<void()> wake);
  void unsubscribe(const std::shared_ptr<Inbox>& inbox);
  [[nodiscard]] std::vector<std::shared_ptr<const Bulletin>> take(Inbox& inbox);
  [[nodiscard]] TownPack pack() const;

 private:
  mutable std::mutex mutex_;
  std::mutex waking_mutex_;  ///< Held while `wake` is called, which may then call `take`.
  std::vector<std::shared_ptr<Inbox>> inboxes_;
  RowsByKey rows_;
  TownPack pack_;
  std::optional<TimedPack> planned_;
};

}  // namespace burgh::server
