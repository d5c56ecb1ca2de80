#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace burgh::server {

/// docs/server.md states each of these.
struct Limits {
  static constexpr std::size_t kHeaderBytes = 16 * 1024;
  static constexpr std::size_t kBodyBytes = 64 * 1024;
  static constexpr std::size_t kUnsentBytes = 1024 * 1024;  ///< On a WebSocket, behind the message being sent.
  static constexpr std::size_t kUnanswered = 16;            ///< On a WebSocket. Further requests wait.
  static constexpr std::int64_t kRequestMs = 10'000;        ///< From its first byte to its last.
  static constexpr std::int64_t kStopMs = 10'000;

  std::size_t connections = 20'000;
  double requests_per_s = 20;     ///< Of one player's tokens. Twice as many may come at once.
  std::int64_t idle_ms = 60'000;  ///< Also the time in which a reply must be taken.
};

struct FrontOptions {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::string key;                   ///< With none, only loopback will do.
  std::vector<std::string> origins;  ///< Of pages that may call. With none, any may if there is a key.
  std::size_t workers = 1;
  Limits limits;
  bool listens = true;  ///< With false it opens no socket, and answers only `Front::call`.
};

}  // namespace burgh::server
