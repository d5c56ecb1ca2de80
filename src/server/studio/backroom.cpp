#include "server/studio/backroom.hpp"

#include <chrono>

namespace burgh::server {
namespace {

constexpr std::size_t kMostQuestionsWaiting = 64;
/// A mirror that is not refreshed gathers news, so it is kept no longer than this.
constexpr std::chrono::seconds kWorldsKept{60};

}  // namespace

Backroom::Backroom(Keeper& keeper, std::function<std::int64_t()> now_ms)
    : keeper_(keeper), now_ms_(std::move(now_ms)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Backroom::answer(const Responder& responder, Work work) {
  const std::lock_guard lock(mutex_);
  if (is_stopped_ || waiting_.size() >= kMostQuestionsWaiting) {
    throw Refusal{503, "busy", "the studio has too many questions waiting"};
  }
  waiting_.emplace_back(responder, std::move(work));
  asked_.notify_one();
}

void Backroom::stop() {
  {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
  }
  thread_.request_stop();
  thread_.join();
}

void Backroom::serve(const std::stop_token& stop) {
  std::unique_ptr<Worlds> worlds;
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!asked_.wait_for(lock, stop, kWorldsKept, [&] { return !waiting_.empty(); })) {
      if (stop.stop_requested()) return;
      lock.unlock();
      worlds.reset();
      continue;
    }
    const auto [responder, work] = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      if (!worlds) worlds = std::make_unique<Worlds>(keeper_);
      worlds->mirror.refresh(now_ms_());
      worlds->rehearsals.refresh(now_ms_());
      responder.send({.body = work(*worlds)});
    } catch (...) {
      responder.refuse(current_refusal());
    }
  }
}

}  // namespace burgh::server
