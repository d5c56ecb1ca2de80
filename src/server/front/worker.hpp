#pragma once

// What the front's files share. Nothing outside this folder includes it, since Boost is slow to compile.

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include <boost/asio/basic_stream_socket.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/front/doorman.hpp"
#include "server/front/traffic.hpp"
#include "server/http/routes.hpp"
#include "server/http/server_clock.hpp"

namespace burgh::server {

using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;
using ErrorCode = boost::system::error_code;

/// Milliseconds on a clock that is never set.
double steady_ms();

class Worker;

/// Lives on its worker's thread.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  static constexpr double kNoDeadline = 1e300;

  virtual ~Connection() = default;

  /// `tag` is the one that the request was dispatched with.
  virtual void deliver(const std::string& tag, Response response) = 0;
  virtual void push(const std::string& /*message*/) {}
  /// Ends it once its replies are sent.
  virtual void wind_down() = 0;
  virtual void time_out() = 0;

  std::uint64_t id = 0;
  double deadline_ms = kNoDeadline;
};

/// What all workers have in common.
struct Premises {
  Premises(FrontOptions given, const ServerClock& server_clock)
      : options(std::move(given)), clock(server_clock), rate(options.limits.requests_per_s) {}

  FrontOptions options;
  ServerClock clock;
  RateLimit rate;
  const Routes* routes = nullptr;
  std::function<void(std::size_t, std::uint64_t)> socket_closed;
  std::atomic<std::size_t> connections = 0;
};

class Worker {
 public:
  Worker(Premises& shared, std::size_t number)
      : premises(shared), index(number), doorman(shared.options, shared.rate) {}

  /// Returns once it has wound down.
  void run();
  void wind_down();
  [[nodiscard]] bool is_winding_down() const { return stop_by_ms_ != Connection::kNoDeadline; }

  /// Gives it an id, unless it has one already and so takes another's place.
  void adopt(std::shared_ptr<Connection> connection);
  void release(const Connection& connection);
  [[nodiscard]] const auto& connections() const { return connections_; }

  /// Finds the request's route, and sees that the connection is delivered one reply. `identify` may throw.
  void dispatch(Connection& connection, std::string tag, Request& request, const std::function<Caller()>& identify);
  /// The same for a WebSocket's message. A token in it replaces the `caller`.
  void dispatch_message(Connection& connection, Caller& caller, std::string_view text);
  /// Counts and logs a reply. Null is no route.
  void count(const Route* route, int status, double took_ms);

  /// The Date header's line.
  [[nodiscard]] const std::string& date() const { return date_; }

  Premises& premises;
  const std::size_t index;
  Doorman doorman;
  std::optional<Traffic> traffic;
  boost::asio::io_context io{1};

 private:
  void tick();

  boost::asio::steady_timer timer_{io};
  std::unordered_map<std::uint64_t, std::shared_ptr<Connection>> connections_;
  std::uint64_t last_id_ = 0;
  double stop_by_ms_ = Connection::kNoDeadline;
  std::string date_;
};

/// `is_extra` is for one past the limit, which is only told so.
void serve_http(Worker& worker, Socket socket, bool is_extra);

/// Goes on with the HTTP connection `id` as a WebSocket. `key` is its Sec-WebSocket-Key.
void serve_socket(Worker& worker, std::uint64_t id, Socket socket, const std::string& key, Caller caller);

}  // namespace burgh::server
