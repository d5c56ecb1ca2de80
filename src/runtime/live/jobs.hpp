#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>

namespace burgh::live {

/// Runs numbered jobs: on the caller's thread, on a pool of its own, or through the game's job system.
class Jobs {
 public:
  using Job = void(void* context, std::uint32_t index);
  using Runner = void (*)(void* user, Job* job, void* context, std::uint32_t count);

  Jobs();
  ~Jobs();

  /// `workers` counts the caller's thread. A runner takes the pool's place.
  void configure(std::uint32_t workers, Runner runner, void* user);
  void configure_like(const Jobs& other) { configure(other.workers_, other.runner_, other.user_); }
  [[nodiscard]] bool is_parallel() const { return pool_ || runner_ != nullptr; }

  /// Calls `work(index)` once for each index below `count`, and throws what any of them threw.
  template <class Work>
  void run(std::uint32_t count, const Work& work) {
    if (count < 2 || !is_parallel()) {
      for (std::uint32_t index = 0; index < count; ++index) work(index);
      return;
    }
    struct Batch {
      const Work& work;
      std::mutex mutex;
      std::exception_ptr failure;
    } batch{work};
    spread(
        [](void* context, std::uint32_t index) {
          Batch& shared = *static_cast<Batch*>(context);
          try {
            shared.work(index);
          } catch (...) {
            const std::scoped_lock lock(shared.mutex);
            shared.failure = std::current_exception();
          }
        },
        &batch, count);
    if (batch.failure) std::rethrow_exception(batch.failure);
  }

 private:
  class Pool;

  void spread(Job* job, void* context, std::uint32_t count);

  std::uint32_t workers_ = 1;
  Runner runner_ = nullptr;
  void* user_ = nullptr;
  std::unique_ptr<Pool> pool_;
};

}  // namespace burgh::live
