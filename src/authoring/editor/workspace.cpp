#include "authoring/editor/workspace.hpp"

#include <algorithm>

namespace burgh::editor {
namespace {

constexpr std::chrono::milliseconds kPause{120};

}  // namespace

Workspace::Workspace(Listener listener) : listener_(std::move(listener)), worker_([this] { work(); }) {}

Workspace::~Workspace() {
  {
    const std::scoped_lock lock(mutex_);
    is_ending_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

Workspace::Town* Workspace::town_with(const std::filesystem::path& file) {
  for (auto& [folder, town] : towns_) {
    if (town.texts.contains(file.string())) return &town;
  }
  const std::filesystem::path folder = town_of(file);
  return folder.empty() ? nullptr : &towns_[folder];
}

void Workspace::touch(Town& town) {
  ++town.edition;
  quiet_at_ = std::chrono::steady_clock::now() + kPause;
  changed_.notify_all();
}

void Workspace::set_text(const std::filesystem::path& file, std::string text) {
  const std::scoped_lock lock(mutex_);
  if (Town* town = town_with(file)) {
    town->texts[file.string()] = std::move(text);
    touch(*town);
  }
}

void Workspace::close(const std::filesystem::path& file) {
  const std::scoped_lock lock(mutex_);
  for (auto& [folder, town] : towns_) {
    if (town.texts.erase(file.string()) > 0) touch(town);
  }
}

void Workspace::refresh() {
  const std::scoped_lock lock(mutex_);
  for (auto& [folder, town] : towns_) touch(town);
}

std::optional<std::string> Workspace::text_of(const std::filesystem::path& file) const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [folder, town] : towns_) {
    if (const auto found = town.texts.find(file.string()); found != town.texts.end()) return found->second;
  }
  return std::nullopt;
}

void Workspace::wait_for(const Town& town, std::uint64_t edition, std::unique_lock<std::mutex>& lock) {
  if (town.analysed >= edition) return;
  quiet_at_ = {};
  changed_.notify_all();
  changed_.wait(lock, [&] { return town.analysed >= edition; });
}

std::shared_ptr<const Analysis> Workspace::current(const std::filesystem::path& file) {
  std::unique_lock lock(mutex_);
  const Town* town = town_with(file);
  if (town == nullptr) return nullptr;
  wait_for(*town, town->edition, lock);
  return town->analysis;
}

std::shared_ptr<const Vocabulary> Workspace::vocabulary(const std::filesystem::path& file) {
  std::unique_lock lock(mutex_);
  const Town* town = town_with(file);
  if (town == nullptr) return nullptr;
  wait_for(*town, 1, lock);
  return town->vocabulary;
}

void Workspace::work() {
  std::unique_lock lock(mutex_);
  while (!is_ending_) {
    const auto due =
        std::ranges::find_if(towns_, [](const auto& each) { return each.second.analysed != each.second.edition; });
    if (due == towns_.end()) {
      changed_.wait(lock);
    } else if (const auto quiet_at = quiet_at_; std::chrono::steady_clock::now() < quiet_at) {
      changed_.wait_until(lock, quiet_at);
    } else {
      check(due->first, due->second, lock);
    }
  }
}

void Workspace::check(const std::filesystem::path& folder, Town& town, std::unique_lock<std::mutex>& lock) {
  const std::uint64_t edition = town.edition;
  const UnsavedFiles::Texts texts = town.texts;
  const std::shared_ptr<const Analysis> before = town.analysis;
  const std::shared_ptr<const Analysis> sound = town.last_sound;
  lock.unlock();
  std::optional<Analysis> analysis;
  try {
    // A lone file that has been closed has no more to say.
    const bool is_closed = texts.empty() && !std::filesystem::is_directory(folder);
    analysis = is_closed ? Analysis{folder} : analyse(folder, texts, [&] {
      const std::scoped_lock brief(mutex_);
      return is_ending_ || (before && town.edition != edition);
    });
  } catch (const std::exception& failure) {
    const Location where{texts.empty() ? folder.string() : texts.begin()->first};
    analysis = Analysis{folder, texts, {{Severity::kError, "failed", where, failure.what()}}};
  }
  if (!analysis) {
    lock.lock();
    return;
  }
  const auto now = std::make_shared<const Analysis>(std::move(*analysis));
  Vocabulary vocabulary = now->vocabulary;
  if (sound && now->has_errors()) {
    for (const auto& [kind, names] : sound->vocabulary) vocabulary[kind].insert(names.begin(), names.end());
  }
  listener_(*now, before.get());
  lock.lock();
  town.analysis = now;
  town.analysed = edition;
  town.vocabulary = std::make_shared<const Vocabulary>(std::move(vocabulary));
  if (!now->has_errors()) town.last_sound = now;
  changed_.notify_all();
}

}  // namespace burgh::editor
