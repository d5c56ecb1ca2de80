#include "runtime/live/jobs.hpp"

#include <atomic>
#include <thread>
#include <vector>

#include "runtime/core/heap.hpp"

namespace burgh::live {

class Jobs::Pool {
 public:
  explicit Pool(std::uint32_t helpers) {
    try {
      for (std::uint32_t i = 0; i < helpers; ++i) threads_.emplace_back([this] { help(); });
    } catch (...) {
      stop();
      throw;
    }
  }
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() { stop(); }

  void run(Job* job, void* context, std::uint32_t count) {
    job_ = job;
    context_ = context;
    count_ = count;
    unfinished_ = count;
    untaken_ = static_cast<std::int32_t>(count);
    untaken_.notify_all();
    work();
    while (unfinished_ != 0) std::this_thread::yield();
  }

 private:
  static constexpr std::int32_t kStopped = -1;
  /// Batches come in bursts, and waking a sleeper takes longer than most jobs do.
  static constexpr int kLooksBeforeSleep = 200;

  void work() {
    for (std::int32_t left = untaken_; left > 0;) {
      if (!untaken_.compare_exchange_weak(left, left - 1)) continue;
      job_(context_, count_ - static_cast<std::uint32_t>(left));
      --unfinished_;
      left = untaken_;
    }
  }

  void help() {
    while (untaken_ != kStopped) {
      work();
      for (int look = 0; look < kLooksBeforeSleep && untaken_ == 0; ++look) std::this_thread::yield();
      untaken_.wait(0);
    }
  }

  void stop() {
    untaken_ = kStopped;
    untaken_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  // A batch's fields are read only by whoever has taken one of its jobs, and written only when all are finished.
  Job* job_ = nullptr;
  void* context_ = nullptr;
  std::uint32_t count_ = 0;
  std::atomic<std::int32_t> untaken_ = 0;
  std::atomic<std::uint32_t> unfinished_ = 0;
  std::vector<std::thread> threads_;
};

Jobs::Jobs() = default;
Jobs::~Jobs() = default;

void Jobs::configure(std::uint32_t workers, Runner runner, void* user) {
  if (runner != nullptr) workers = 1;
  if (workers != workers_) pool_ = workers > 1 ? std::make_unique<Pool>(workers - 1) : nullptr;
  workers_ = workers;
  runner_ = runner;
  user_ = user;
}

void Jobs::spread(Job* job, void* context, std::uint32_t count) {
  // Other threads allocate from the caller's heap.
  struct Call {
    Job* job;
    void* context;
    const Heap* heap;
  } call{job, context, HeapScope::current()};
  Job* const in_scope = [](void* shared, std::uint32_t index) {
    const Call& caller = *static_cast<Call*>(shared);
    const HeapScope scope(caller.heap);
    caller.job(caller.context, index);
  };
  runner_ != nullptr ? runner_(user_, in_scope, &call, count) : pool_->run(in_scope, &call, count);
}

}  // namespace burgh::live
