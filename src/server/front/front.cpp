// Accepting connections, and the threads that they are shared among.

#include "server/front/front.hpp"

#include <sys/resource.h>
#include <algorithm>
#include <chrono>
#include <limits>
#include <stdexcept>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <boost/asio/post.hpp>

#include "server/front/worker.hpp"
#include "server/http/log.hpp"
#include "server/http/target.hpp"

namespace burgh::server {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// So many connections past the limit are told why. Any more are just closed.
constexpr std::size_t kMostExtras = 64;
/// For the database, the town's files and each worker's own.
constexpr std::size_t kSpareFiles = 64;

/// Stands for a connection, and keeps itself until it has its reply.
class DirectCall final : public Connection {
 public:
  explicit DirectCall(std::function<void(Response)> answered) : answered_(std::move(answered)) {}

  void start(Worker& worker, Call call) {
    self_ = shared_from_this();
    id = std::numeric_limits<std::uint64_t>::max();
    const auto identify = [&] { return worker.doorman.identify("Bearer " + call.secret); };
    try {
      if (call.method.empty()) {
        Caller caller = identify();
        return worker.dispatch_message(*this, caller, call.body);
      }
      Request request{.method = call.method, .body = call.body};
      set_target(request, call.target);
      worker.dispatch(*this, {}, request, identify);
    } catch (const Refusal& refusal) {
      deliver({}, to_response(refusal));
    }
  }

  void deliver(const std::string& /*tag*/, Response response) override {
    answered_(std::move(response));
    self_.reset();
  }
  void wind_down() override {}
  void time_out() override {}

 private:
  std::function<void(Response)> answered_;
  std::shared_ptr<Connection> self_;
};

/// As a browser writes it, which compares the reply's byte for byte.
std::string plain_origin(std::string origin) {
  for (char& letter : origin) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const bool has_usual_port = (origin.starts_with("http://") && origin.ends_with(":80")) ||
                              (origin.starts_with("https://") && origin.ends_with(":443"));
  return has_usual_port ? origin.substr(0, origin.rfind(':')) : origin;
}

Tcp::endpoint endpoint_for(asio::io_context& io, std::string host, std::uint16_t port) {
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  ErrorCode error;
  const auto found = Tcp::resolver(io).resolve(host, std::to_string(port), Tcp::resolver::numeric_service, error);
  if (error || found.empty()) throw std::runtime_error(fmt::format("cannot find \"{}\": {}", host, error.message()));
  for (const auto& entry : found) {
    if (entry.endpoint().address().is_v4()) return entry;
  }
  return *found.begin();
}

/// Asks the system for as many files as it will give.
std::size_t affordable_connections(std::size_t wanted, std::size_t workers) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  if (const rlimit raised{files.rlim_max, files.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const std::size_t spare = kSpareFiles + kMostExtras + 3 * workers;
  if (files.rlim_cur >= wanted + spare) return wanted;
  const std::size_t most = files.rlim_cur > 2 * spare ? files.rlim_cur - spare : files.rlim_cur / 2;
  if (most >= wanted) return wanted;
  Log(Level::kInfo, "connections_limited_by_files").number("max_connections", static_cast<double>(most));
  return most;
}

}  // namespace

struct Front::State {
  State(FrontOptions options, const ServerClock& clock) : premises(std::move(options), clock) {}

  void listen() {
    FrontOptions& kept = premises.options;
    const Tcp::endpoint endpoint = endpoint_for(io, kept.host, kept.port);
    if (kept.key.empty() && !endpoint.address().is_loopback()) {
      throw std::runtime_error(fmt::format(
          "{} can be reached from other machines, so it needs a key: set BURGH_KEY, or give --key-file", kept.host));
    }
    try {
      acceptor = Tcp::acceptor(io, endpoint);
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(
          fmt::format("cannot listen on {} port {}: {}", kept.host, kept.port, error.code().message()));
    }
    kept.limits.connections = affordable_connections(kept.limits.connections, kept.workers);
  }

  void accept() {
    Worker& worker = *workers[accepted++ % workers.size()];
    acceptor.async_accept(worker.io.get_executor(), [this, &worker](ErrorCode error, Socket socket) {
      if (!acceptor.is_open()) return;
      if (error) {
        // Most likely there are no files left, and trying again at once would spin.
        pause.expires_after(std::chrono::milliseconds(50));
        return pause.async_wait([this](ErrorCode) { accept(); });
      }
      hand_over(worker, std::move(socket));
      accept();
    });
  }

  void hand_over(Worker& worker, Socket socket) {
    const std::size_t open = premises.connections;
    const bool is_extra = open >= premises.options.limits.connections;
    if (is_extra) turned_away.add();
    if (open >= premises.options.limits.connections + kMostExtras) return;
    ++premises.connections;
    asio::post(worker.io, [&worker, own = std::move(socket), is_extra]() mutable {
      serve_http(worker, std::move(own), is_extra);
    });
  }

  Premises premises;
  std::vector<std::unique_ptr<Worker>> workers;
  asio::io_context io{1};
  Tcp::acceptor acceptor{io};
  asio::steady_timer pause{io};
  std::size_t accepted = 0;
  Tally turned_away;
  std::vector<std::jthread> threads;  ///< The first accepts.
};

Front::Front(FrontOptions options, const ServerClock& clock)
    : state_(std::make_unique<State>(std::move(options), clock)) {
  FrontOptions& kept = state_->premises.options;
  for (std::string& origin : kept.origins) origin = plain_origin(origin);
  if (kept.listens) state_->listen();
  for (std::size_t i = 0; i < kept.workers; ++i) {
    state_->workers.push_back(std::make_unique<Worker>(state_->premises, i));
  }
}

Front::~Front() {
  stop();
}

std::string Front::url() const {
  if (!state_->premises.options.listens) return {};
  const Tcp::endpoint endpoint = state_->acceptor.local_endpoint();
  const std::string host = endpoint.address().to_string();
  return fmt::format("http://{}:{}", endpoint.address().is_v6() ? "[" + host + "]" : host, endpoint.port());
}

std::size_t Front::workers() const {
  return state_->workers.size();
}

void Front::start(const Routes& routes, std::function<void(std::size_t, std::uint64_t)> closed) {
  state_->premises.routes = &routes;
  state_->premises.socket_closed = std::move(closed);
  for (const auto& worker : state_->workers) worker->traffic.emplace(routes.all().size());
  if (state_->acceptor.is_open()) state_->accept();
  state_->threads.emplace_back([this] { state_->io.run(); });
  for (const auto& worker : state_->workers) state_->threads.emplace_back(&Worker::run, worker.get());
}

void Front::stop() {
  if (state_->threads.empty()) return;
  asio::post(state_->io, [this] { state_->acceptor.close(); });
  state_->threads.front().join();
  for (const auto& worker : state_->workers) asio::post(worker->io, [&worker] { worker->wind_down(); });
  state_->threads.clear();
}

void Front::call(Call call, std::function<void(Response)> answered) {
  post(0, [&worker = *state_->workers[0], asked = std::move(call), then = std::move(answered)] {
    std::make_shared<DirectCall>(then)->start(worker, asked);
  });
}

void Front::post(std::size_t worker, std::function<void()> task, std::int64_t delay_ms) {
  asio::io_context& io = state_->workers[worker]->io;
  if (delay_ms <= 0) return asio::post(io, std::move(task));
  auto timer = std::make_shared<asio::steady_timer>(io, std::chrono::milliseconds(delay_ms));
  timer->async_wait([timer, run = std::move(task)](ErrorCode) { run(); });
}

void Front::push(std::size_t worker, std::uint64_t socket, const std::string& message) {
  const auto& connections = state_->workers[worker]->connections();
  if (const auto found = connections.find(socket); found != connections.end()) found->second->push(message);
}

void Front::push_to_all(std::size_t worker, const std::string& message) {
  for (const auto& [id, connection] : state_->workers[worker]->connections()) connection->push(message);
}

std::string Front::metrics() const {
  std::vector<const Traffic*> traffic;
  traffic.reserve(workers());
  for (const auto& worker : state_->workers) traffic.push_back(&*worker->traffic);
  return traffic_text(traffic, state_->premises.routes->all()) +
         metric_text("burgh_connections", "gauge", "Open connections, WebSockets among them.",
                     static_cast<double>(state_->premises.connections)) +
         metric_text("burgh_connections_refused_total", "counter", "Connections past the limit.",
                     static_cast<double>(state_->turned_away.value()));
}

}  // namespace burgh::server
