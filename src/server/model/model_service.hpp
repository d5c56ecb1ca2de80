#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "server/model/model_client.hpp"

namespace burgh::server {

/// A server's client, if it was given an endpoint, and what has come of it. Any thread may call it.
class ModelService {
 public:
  explicit ModelService(const ModelOptions& options);

  /// Null with no endpoint.
  [[nodiscard]] ModelClient* client() { return client_ ? &*client_ : nullptr; }

  /// Logs the first of a run of the endpoint's failures, and their end.
  void count_call(const ModelAnswer& answer, std::chrono::duration<double> took);
  /// "generated", or why the player got her ordinary reply.
  void count_line(std::string_view outcome);
  /// Prometheus's text.
  [[nodiscard]] std::string metrics() const;

  /// Every line that is with the endpoint gets her ordinary reply at once, and so does every later one.
  void stop();

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::uint64_t, std::less<>> lines_;
  std::uint64_t calls_ = 0;
  std::int64_t tokens_ = 0;
  double seconds_ = 0;
  bool is_failing_ = false;
  std::optional<ModelClient> client_;
};

}  // namespace burgh::server
