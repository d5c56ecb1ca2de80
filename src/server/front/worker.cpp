#include "server/front/worker.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <vector>

#include <boost/asio/post.hpp>

#include "server/http/json_value.hpp"
#include "server/http/log.hpp"
#include "server/http/target.hpp"

namespace burgh::server {
namespace {

namespace asio = boost::asio;

constexpr auto kTick = std::chrono::milliseconds(500);
constexpr auto kTickWhileStopping = std::chrono::milliseconds(5);

class PendingReply final : public Responder::Sink {
 public:
  PendingReply(Worker& worker, Connection& connection, std::string tag)
      : worker_(&worker), connection_(connection.weak_from_this()), tag_(std::move(tag)) {}
  ~PendingReply() override {
    if (!sent_) send(to_response({500, "internal", "the request was dropped"}));
  }

  void send(Response response) override {
    if (sent_.exchange(true)) return;
    auto finish = [worker = worker_, weak = std::move(connection_), tag = std::move(tag_), found = route,
                   since_ms = start_ms, reply = std::move(response)]() mutable {
      worker->count(found, reply.status, steady_ms() - since_ms);
      if (const std::shared_ptr<Connection> connection = weak.lock()) connection->deliver(tag, std::move(reply));
    };
    if (worker_->io.get_executor().running_in_this_thread()) {
      finish();
    } else {
      asio::post(worker_->io, std::move(finish));
    }
  }

  const Route* route = nullptr;
  double start_ms = steady_ms();

 private:
  Worker* worker_;
  std::weak_ptr<Connection> connection_;
  std::string tag_;
  std::atomic<bool> sent_ = false;
};

Response no_route(const Routes& routes, std::string_view path) {
  const std::string methods = routes.methods_of(path);
  if (methods.empty()) return to_response({404, "no-route", "there is no such route; /openapi.json lists them"});
  Response response = to_response({405, "wrong-method", "this route takes " + methods});
  response.headers = "Allow: " + methods + (methods.find("GET") == std::string::npos ? "" : ", HEAD") + ", OPTIONS\r\n";
  return response;
}

}  // namespace

double steady_ms() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Worker::run() {
  tick();
  while (!io.stopped()) {
    try {
      io.run();
    } catch (...) {
      // It is logged, and a connection that was left hanging meets its deadline.
      current_refusal();
    }
  }
}

void Worker::tick() {
  const double now_ms = steady_ms();
  if (is_winding_down() && (connections_.empty() || now_ms > stop_by_ms_)) return io.stop();
  timer_.expires_after(is_winding_down() ? kTickWhileStopping : kTick);
  timer_.async_wait([this](ErrorCode error) {
    if (!error) tick();
  });

  const std::time_t seconds = std::time(nullptr);
  std::tm parts{};
  std::array<char, 64> line{};
  date_.assign(line.data(),
               std::strftime(line.data(), line.size(), "Date: %a, %d %b %Y %T GMT\r\n", gmtime_r(&seconds, &parts)));

  std::vector<std::shared_ptr<Connection>> late;
  for (const auto& [id, connection] : connections_) {
    if (connection->deadline_ms <= now_ms) late.push_back(connection);
  }
  for (const auto& connection : late) connection->time_out();
}

void Worker::wind_down() {
  stop_by_ms_ = steady_ms() + Limits::kStopMs;
  for (const auto& [id, connection] : decltype(connections_)(connections_)) connection->wind_down();
  tick();
}

void Worker::adopt(std::shared_ptr<Connection> connection) {
  if (connection->id == 0) connection->id = ++last_id_;
  const std::uint64_t id = connection->id;
  connections_[id] = std::move(connection);
}

void Worker::release(const Connection& connection) {
  if (connections_.erase(std::uint64_t{connection.id}) != 0) --premises.connections;
}

void Worker::dispatch(Connection& connection, std::string tag, Request& request,
                      const std::function<Caller()>& identify) {
  auto sink = std::make_shared<PendingReply>(*this, connection, std::move(tag));
  PendingReply& reply = *sink;
  const Responder responder(std::move(sink));
  try {
    reply.route = premises.routes->find(request);
    if (reply.route == nullptr) return responder.send(no_route(*premises.routes, request.path));
    request.caller = identify();
    doorman.admit(request.caller, reply.route->access, reply.start_ms);
    request.worker = index;
    request.time_ms = premises.clock.now_ms();
    reply.route->handle(request, responder);
  } catch (...) {
    responder.refuse(current_refusal());
  }
}

void Worker::dispatch_message(Connection& connection, Caller& caller, std::string_view text) {
  std::string tag = "null";
  try {
    const JsonValue message = JsonValue::parse(text);
    tag = message["id"].dump();
    if (const auto token = message["token"].text_if_given()) {
      Caller renewed = doorman.identify_secret(*token);
      // What it was watching was another's view.
      if (renewed.player != caller.player) premises.socket_closed(index, connection.id);
      caller = std::move(renewed);
    }
    const std::string method = message["method"].text_if_given().value_or("GET");
    std::string target = message["path"].text();
    const std::string body = message["body"].given() ? message["body"].dump() : "";
    Request request{.method = method, .body = body, .socket = connection.id};
    set_target(request, target);
    dispatch(connection, tag, request, [&caller] { return caller; });
  } catch (const Refusal& refusal) {
    count(nullptr, refusal.status, 0);
    connection.deliver(tag, to_response(refusal));
  }
}

void Worker::count(const Route* route, int status, double took_ms) {
  const std::span<const Route> routes = premises.routes->all();
  traffic->count(route == nullptr ? routes.size() : route - routes.data(), status, took_ms);
  if (!is_logged(Level::kDebug)) return;
  // The route's pattern, since the path and the query are a client's text.
  Log(Level::kDebug, "request")
      .text("route", route == nullptr ? "" : route->method + " " + route->path)
      .number("status", status)
      .number("took_ms", std::round(took_ms * 1000) / 1000);
}

}  // namespace burgh::server
