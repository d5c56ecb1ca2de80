#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/front/front_options.hpp"
#include "server/front/tokens.hpp"

namespace burgh::server {

/// Counts each player's requests, over all threads.
class RateLimit {
 public:
  explicit RateLimit(double per_s) : gap_ms_(1000 / per_s) {}

  [[nodiscard]] bool allows(const std::string& player, double steady_ms);

 private:
  struct Shard {
    std::mutex mutex;
    std::unordered_map<std::string, double> rested_ms;  ///< When each will have a whole burst again.
    std::size_t most = 0;
  };

  double gap_ms_;
  std::array<Shard, 64> shards_;
};

/// Decides who is calling and whether they may. Each thread has its own. Every refusal is a thrown Refusal.
class Doorman {
 public:
  Doorman(const FrontOptions& options, RateLimit& rate) : options_(&options), rate_(&rate), tokens_(options.key) {}

  /// Refuses what a stranger's web page may have sent. Gives the value for Access-Control-Allow-Origin, if any.
  [[nodiscard]] std::string_view check_page(std::string_view host, std::string_view origin) const;
  /// From an Authorization header, which may be empty.
  [[nodiscard]] Caller identify(std::string_view authorization);
  [[nodiscard]] Caller identify_secret(std::string_view key_or_token);
  void admit(const Caller& caller, Access needed, double steady_ms);

 private:
  const FrontOptions* options_;
  RateLimit* rate_;
  Tokens tokens_;
};

[[nodiscard]] bool has_expired(const Caller& caller);

}  // namespace burgh::server
