#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

#include "server/http/response.hpp"

namespace burgh::server {

/// Answers requests in order, on a thread that starts with the first.
class Lane {
 public:
  using Task = std::function<Response()>;

  explicit Lane(std::size_t most_waiting) : most_waiting_(most_waiting) {}

  void add(const Responder& responder, Task task) {
    const std::scoped_lock lock(mutex_);
    if (is_stopped_ || waiting_.size() >= most_waiting_) throw Refusal{503, "busy", "too many requests are waiting"};
    waiting_.emplace_back(responder, std::move(task));
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    asked_.notify_one();
  }

  /// Answers those that are waiting, and refuses later ones.
  void stop() {
    {
      const std::scoped_lock lock(mutex_);
      is_stopped_ = true;
    }
    thread_ = {};
  }

 private:
  void work(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_); asked_.wait(lock, stop, [&] { return !waiting_.empty(); }); lock.lock()) {
      const std::pair<Responder, Task> next = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      try {
        next.first.send(next.second());
      } catch (...) {
        next.first.refuse(current_refusal());
      }
    }
  }

  std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<std::pair<Responder, Task>> waiting_;
  bool is_stopped_ = false;
  std::jthread thread_;
};

}  // namespace burgh::server
