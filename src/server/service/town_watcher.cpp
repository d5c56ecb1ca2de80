#include "server/service/town_watcher.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include "authoring/source/files_read.hpp"
#include "authoring/town/compile.hpp"

namespace burgh::server {
namespace {

constexpr auto kLookEvery = std::chrono::milliseconds(250);

std::optional<TownPack> build_again(const std::filesystem::path& town, Diagnostics& diagnostics) {
  try {
    std::error_code ignored;
    if (!std::filesystem::is_directory(town, ignored)) {
      FilesRead::note(town);
      TownPack pack(town.string());
      const World trial(pack);
      return pack;
    }
    if (const std::optional<Bytes> bytes = compile_town(town, diagnostics)) return TownPack(*bytes);
  } catch (const std::exception& error) {
    diagnostics.error("bad-pack", {town.string()}, error.what());
  }
  return std::nullopt;
}

}  // namespace

TownWatcher::Build TownWatcher::of_town(std::filesystem::path town) {
  return [town = std::move(town)] {
    Diagnostics diagnostics;
    const std::optional<TownPack> pack = build_again(town, diagnostics);
    return [=](Service& service) { pack ? service.offer(*pack) : service.keep_old_town(diagnostics); };
  };
}

TownWatcher::Build TownWatcher::of_actors(std::filesystem::path folder, bool is_town) {
  return [folder = std::move(folder), is_town] {
    Diagnostics diagnostics;
    const Actors actors = read_actors(folder, is_town, diagnostics);
    return [=](Service& service) { service.offer(actors, diagnostics); };
  };
}

TownWatcher::TownWatcher(Build build, Footprint footprint, Service& service)
    : build_(std::move(build)), service_(&service), thread_(&TownWatcher::watch, this, std::move(footprint)) {}

void TownWatcher::rebuild_now() {
  const std::lock_guard lock(mutex_);
  is_asked_ = true;
  woken_.notify_one();
}

bool TownWatcher::stop() {
  const std::lock_guard lock(mutex_);
  service_ = nullptr;
  woken_.notify_one();
  return !is_building_;
}

void TownWatcher::watch(Footprint built) {
  for (Footprint last = built;;) {
    {
      std::unique_lock lock(mutex_);
      woken_.wait_for(lock, kLookEvery, [&] { return is_asked_ || service_ == nullptr; });
      if (service_ == nullptr) return;
      // Files that are still being written are left until two looks agree.
      const Footprint before = std::exchange(last, built.again());
      is_building_ = std::exchange(is_asked_, false) || (last != built && last == before);
      if (!is_building_) continue;
    }
    last = built = rebuild();
  }
}

Footprint TownWatcher::rebuild() {
  Footprint footprint;
  const FilesRead files([&](const std::filesystem::path& path) { footprint.add(path); });
  const std::function<void(Service&)> tell = build_();
  const std::lock_guard lock(mutex_);
  is_building_ = false;
  // Files that have changed meanwhile are built again, and their town may be running already.
  if (service_ != nullptr && footprint.again() == footprint) tell(*service_);
  return footprint;
}

}  // namespace burgh::server
