// One WebSocket: requests as JSON messages, their replies, and pushes.

#include <algorithm>
#include <list>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/front/worker.hpp"
#include "server/http/json_writer.hpp"

namespace burgh::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// How long the other end has to answer a handshake, opening or closing.
constexpr auto kHandshake = std::chrono::seconds(2);

class SocketConnection final : public Connection {
 public:
  SocketConnection(Worker& worker, Socket socket, Caller caller)
      : worker_(worker), stream_(std::move(socket)), caller_(std::move(caller)) {}

  void start(const std::string& key) {
    worker_.traffic->sockets.add();
    stream_.set_option(websocket::stream_base::timeout{kHandshake, std::chrono::milliseconds(idle_ms()), true});
    stream_.read_message_max(Limits::kBodyBytes);
    stream_.auto_fragment(false);
    websocket::request_type request{beast::http::verb::get, "/", 11};
    request.set(beast::http::field::host, "burgh");
    request.set(beast::http::field::connection, "upgrade");
    request.set(beast::http::field::upgrade, "websocket");
    request.set(beast::http::field::sec_websocket_version, "13");
    request.set(beast::http::field::sec_websocket_key, key);
    writing_ = true;
    stream_.async_accept(request, [self = shared()](ErrorCode error) { self->written(error); });
  }

  void deliver(const std::string& tag, Response response) override {
    --unanswered_;
    if (response.body.empty()) {
      response.body = "null";
    } else if (response.content_type != "application/json") {
      response.body = JsonWriter().string(response.body).take();
    }
    send("{\"id\":" + tag + ",\"status\":" + std::to_string(response.status) + ",\"body\":" + response.body + "}");
  }

  void push(const std::string& message) override {
    if (has_expired(caller_) || ending_) return;
    if (pushed_bytes_ > Limits::kUnsentBytes) {
      // At the next tick, since whoever pushes may be going through the connections.
      ending_ = true;
      deadline_ms = 0;
      return;
    }
    worker_.traffic->pushes.add();
    if (writing_) pushed_bytes_ += message.size();
    send(message);
  }

  void wind_down() override {
    ending_ = true;
    go_on();
  }

  void time_out() override {
    worker_.traffic->timeouts.add();
    close();
  }

 private:
  std::shared_ptr<SocketConnection> shared() { return std::static_pointer_cast<SocketConnection>(shared_from_this()); }
  [[nodiscard]] std::int64_t idle_ms() const { return worker_.premises.options.limits.idle_ms; }

  void close() {
    if (std::exchange(closed_, true)) return;
    ErrorCode ignored;
    std::ignore = stream_.next_layer().close(ignored);
    worker_.traffic->sockets.add(-1);
    worker_.premises.socket_closed(worker_.index, id);
    worker_.release(*this);
  }

  void send(std::string message) {
    if (closed_) return;
    outbox_.push_back(std::move(message));
    go_on();
  }

  /// Starts whatever can be started. Nothing is read from a client who is not taking replies.
  void go_on() {
    if (closed_ || writing_ || deadline_ms == 0) return;
    if (!outbox_.empty()) {
      writing_ = true;
      deadline_ms = steady_ms() + static_cast<double>(idle_ms());
      stream_.async_write(boost::asio::buffer(outbox_.front()), [self = shared()](ErrorCode error, std::size_t) {
        self->outbox_.pop_front();
        self->written(error);
      });
      return;
    }
    pushed_bytes_ = 0;
    // One whose token is not renewed is as good as idle.
    deadline_ms = caller_.access == Access::kPlayer
                      ? steady_ms() + static_cast<double>(caller_.expires_ms - unix_time_ms() + idle_ms())
                      : kNoDeadline;
    if (ending_ && unanswered_ == 0) {
      writing_ = true;
      stream_.async_close(websocket::close_code::going_away, [self = shared()](ErrorCode) { self->close(); });
    } else if (!ending_ && !reading_ && unanswered_ < Limits::kUnanswered) {
      reading_ = true;
      stream_.async_read(inbox_, [self = shared()](ErrorCode error, std::size_t) { self->received(error); });
    }
  }

  void written(ErrorCode error) {
    writing_ = false;
    if (!outbox_.empty()) pushed_bytes_ -= std::min(pushed_bytes_, outbox_.front().size());
    error ? close() : go_on();
  }

  void received(ErrorCode error) {
    if (error == beast::error::timeout) worker_.traffic->timeouts.add();
    if (error) return close();
    if (!ending_ && !closed_) take({static_cast<const char*>(inbox_.data().data()), inbox_.size()});
    inbox_ = {};
    reading_ = false;
    go_on();
  }

  void take(std::string_view text) {
    ++unanswered_;
    worker_.dispatch_message(*this, caller_, text);
  }

  Worker& worker_;
  websocket::stream<Socket, false> stream_;
  Caller caller_;
  beast::flat_buffer inbox_;
  std::list<std::string> outbox_;
  std::size_t pushed_bytes_ = 0;  ///< Waiting behind the message that is being written.
  std::size_t unanswered_ = 0;
  bool reading_ = false;
  bool writing_ = false;
  bool ending_ = false;
  bool closed_ = false;
};

}  // namespace

void serve_socket(Worker& worker, std::uint64_t id, Socket socket, const std::string& key, Caller caller) {
  const auto connection = std::make_shared<SocketConnection>(worker, std::move(socket), std::move(caller));
  connection->id = id;
  worker.adopt(connection);
  connection->start(key);
  if (worker.is_winding_down()) connection->wind_down();
}

}  // namespace burgh::server
