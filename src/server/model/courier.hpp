#pragma once

// HTTP requests that wait for nobody: the only code that includes libcurl.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/model/model_options.hpp"

namespace burgh::server {

/// The URL with `path` at the end of its own, unless it is there already. Nothing if it is not http or https, or if it
/// holds a user or a password.
[[nodiscard]] std::optional<std::string> endpoint_url(const std::string& url, std::string_view path);

struct Delivery {
  long status = 0;  ///< 0 when no whole reply came.
  std::string body;
  bool timed_out = false;
  std::string fault;  ///< With a status of 0. It names no address.
};

/// One thread makes every request, and runs every callback. Any thread may call it.
class Courier {
 public:
  using Time = std::chrono::steady_clock::time_point;

  Courier();
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;
  ~Courier();

  /// Posts JSON, and follows no redirect.
  void post(const Endpoint& endpoint, std::string body, Time deadline, std::function<void(Delivery)> done);
  void run_at(Time time, std::function<void()> task);

  /// Fails the requests and runs the tasks that are waiting. Later ones end at once, on the caller's thread.
  void stop();
  [[nodiscard]] bool is_stopped() const;

 private:
  struct Rounds;
  std::unique_ptr<Rounds> rounds_;
};

}  // namespace burgh::server
