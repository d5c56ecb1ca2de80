#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "server/front/front_options.hpp"
#include "server/http/routes.hpp"
#include "server/http/server_clock.hpp"

namespace burgh::server {

struct Call {
  std::string secret;  ///< The key or a token.
  std::string method;  ///< With none, `body` is a WebSocket's message.
  std::string target;
  std::string body;
};

/// Serves routes over HTTP and WebSocket. Each connection stays with one worker, a thread that never waits for a
/// client.
class Front {
 public:
  /// Binds its address, or throws a std::runtime_error that says why not.
  Front(FrontOptions options, const ServerClock& clock);
  Front(const Front&) = delete;
  Front& operator=(const Front&) = delete;
  ~Front();

  /// Such as "http://127.0.0.1:8080".
  [[nodiscard]] std::string url() const;
  [[nodiscard]] std::size_t workers() const;

  /// `closed` is called on a worker's thread when one of its WebSockets ends.
  void start(const Routes& routes, std::function<void(std::size_t worker, std::uint64_t socket)> closed);
  /// Takes no more requests, sends the replies that are owed, and ends the threads.
  void stop();

  /// Answers a request that came by no connection, on the first worker's thread. Any thread may call it.
  void call(Call call, std::function<void(Response)> answered);

  /// Runs a task on a worker's thread. Any thread may call it.
  void post(std::size_t worker, std::function<void()> task, std::int64_t delay_ms = 0);
  /// These two are for the worker's own thread.
  void push(std::size_t worker, std::uint64_t socket, const std::string& message);
  void push_to_all(std::size_t worker, const std::string& message);

  /// Prometheus's text.
  [[nodiscard]] std::string metrics() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace burgh::server
