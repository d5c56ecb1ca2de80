// One HTTP connection: a request is read, answered and written, and only then is the next one read.

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/status.hpp>

#include "server/front/request_parser.hpp"
#include "server/front/worker.hpp"
#include "server/http/target.hpp"

namespace burgh::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

constexpr std::size_t kFirstBufferBytes = 1024;
/// Closing on unread bytes resets the connection and can lose the reply, so they are read and dropped for this long.
constexpr double kLingerMs = 1000;

constexpr const char* kPreflightHeaders =
    "Access-Control-Allow-Methods: GET, POST, PUT, DELETE\r\n"
    "Access-Control-Allow-Headers: Authorization, Content-Type\r\n"
    "Access-Control-Max-Age: 7200\r\n";

class HttpConnection final : public Connection {
 public:
  HttpConnection(Worker& worker, Socket socket) : worker_(worker), socket_(std::move(socket)) {}

  void start(bool is_extra) {
    ErrorCode error;
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), error);
    if (socket_.non_blocking(true, error)) return close();
    if (is_extra) return refuse({503, "too-many-connections", "the server has all the connections that it allows"});
    await_request();
  }

  void deliver(const std::string& /*tag*/, Response response) override {
    stage_ = Stage::kWriting;
    keep_alive_ = keep_alive_ && !worker_.is_winding_down();
    write_head(response);
    if (parts_.method == "HEAD") response.body.clear();
    // Nearly every reply fits the socket's buffer, and then this one call is all that it takes.
    ErrorCode error;
    const std::size_t sent = socket_.write_some(std::array{asio::buffer(head_), asio::buffer(response.body)}, error);
    if (error && error != asio::error::would_block) return close();
    if (sent == head_.size() + response.body.size()) return after_reply();

    unsent_ = (head_ + response.body).erase(0, sent);
    deadline_ms = steady_ms() + static_cast<double>(limits().idle_ms);
    asio::async_write(socket_, asio::buffer(unsent_), [self = shared()](ErrorCode failed, std::size_t) {
      std::string().swap(self->unsent_);
      failed ? self->close() : self->after_reply();
    });
  }

  void wind_down() override {
    if (stage_ == Stage::kIdle) close();
  }

  void time_out() override {
    if (stage_ != Stage::kLingering) worker_.traffic->timeouts.add();
    if (stage_ != Stage::kReading) return close();
    ErrorCode ignored;
    std::ignore = socket_.cancel(ignored);
    refuse({408, "timeout", "the request took too long to arrive"});
  }

 private:
  enum class Stage : std::uint8_t { kIdle, kReading, kAnswering, kWriting, kLingering, kClosed };

  std::shared_ptr<HttpConnection> shared() { return std::static_pointer_cast<HttpConnection>(shared_from_this()); }
  [[nodiscard]] const Limits& limits() const { return worker_.premises.options.limits; }

  void close() {
    stage_ = Stage::kClosed;
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
    worker_.release(*this);
  }

  void await_request() {
    stage_ = Stage::kIdle;
    deadline_ms = steady_ms() + static_cast<double>(limits().idle_ms);
    // Others have their turn first. By then a busy client has asked again, which saves a read that finds nothing.
    asio::post(worker_.io, [self = shared()] {
      if (self->stage_ == Stage::kIdle) self->filled_ == 0 ? self->read() : self->parse();
    });
  }

  void read() {
    if (filled_ == buffer_.size()) buffer_.resize(std::clamp(4 * filled_, kFirstBufferBytes, Limits::kHeaderBytes));
    socket_.async_read_some(asio::buffer(buffer_) + filled_, [self = shared()](ErrorCode error, std::size_t size) {
      if (self->stage_ > Stage::kReading) return;
      self->filled_ += size;
      error ? self->close() : self->parse();
    });
  }

  void parse() {
    if (stage_ > Stage::kReading) return;
    const bool begins = std::exchange(stage_, Stage::kReading) == Stage::kIdle;
    if (begins) {
      parser_.emplace(parts_);
      parts_.method.clear();
      allowed_origin_ = {};
      header_bytes_ = 0;
    }
    ErrorCode error;
    std::size_t used = 0;
    // Some clients end a body with a line break that its length leaves out.
    while (!parser_->got_some() && used < filled_ && (buffer_[used] == '\r' || buffer_[used] == '\n')) ++used;
    while (!error && !parser_->is_done() && used < filled_) {
      const bool in_header = !parser_->is_header_done();
      const std::size_t size = parser_->put(asio::buffer(buffer_.data() + used, filled_ - used), error);
      used += size;
      if (in_header) header_bytes_ += size;
    }
    filled_ -= used;
    std::memmove(buffer_.data(), buffer_.data() + used, filled_);

    if (error == http::error::body_limit) return refuse({413, "body-too-large", "a body may have 65,536 bytes"});
    if (error == http::error::header_limit || header_bytes_ > Limits::kHeaderBytes || filled_ == Limits::kHeaderBytes) {
      return refuse({431, "header-too-large", "a request's line and headers may have 16,384 bytes"});
    }
    if (error && error != http::error::need_more) return refuse({400, "bad-http", "not HTTP/1.1: " + error.message()});
    if (parser_->is_done()) return answer();

    if (!parser_->got_some()) {
      stage_ = Stage::kIdle;
      return read();
    }
    if (begins) deadline_ms = steady_ms() + static_cast<double>(std::min(Limits::kRequestMs, limits().idle_ms));
    if (parser_->is_header_done() && std::exchange(parts_.expects_leave, false)) {
      constexpr std::string_view kGoOn = "HTTP/1.1 100 Continue\r\n\r\n";
      if (socket_.write_some(asio::buffer(kGoOn), error) != kGoOn.size()) return close();
    }
    read();
  }

  void answer() {
    stage_ = Stage::kAnswering;
    deadline_ms = kNoDeadline;
    keep_alive_ = parser_->keep_alive();
    Request request{.method = parts_.method == "HEAD" ? std::string_view("GET") : parts_.method, .body = parts_.body};
    take_host_from(parts_.target, parts_.host);
    set_target(request, parts_.target);
    try {
      if (parts_.host.empty() && !parts_.is_old) bad_request("the Host header is missing");
      allowed_origin_ = worker_.doorman.check_page(parts_.host, parts_.origin);
      if (request.method == "OPTIONS") return answer_unrouted({.status = 204, .headers = kPreflightHeaders});
      if (request.path == "/socket") return upgrade(request);
    } catch (const Refusal& refusal) {
      return answer_unrouted(to_response(refusal));
    }
    worker_.dispatch(*this, {}, request, [this] { return worker_.doorman.identify(parts_.authorization); });
  }

  void upgrade(const Request& request) {
    const bool upgrades = parts_.method == "GET" && parser_->upgrade() && parts_.wants_socket;
    if (!upgrades || parts_.socket_key.empty() || !parts_.knows_socket_version) {
      throw Refusal{426, "websocket-only", "/socket takes a WebSocket, version 13"};
    }
    const std::optional<std::string> token = request.text("token");
    if (token && !Tokens::has_their_form(*token)) {
      throw Refusal{401, "unauthorized", "only a token may go in the address, since proxies log it"};
    }
    Caller caller = token ? worker_.doorman.identify_secret(*token) : worker_.doorman.identify(parts_.authorization);
    worker_.doorman.admit(caller, Access::kPlayer, steady_ms());
    worker_.count(nullptr, 101, 0);
    stage_ = Stage::kClosed;
    serve_socket(worker_, id, std::move(socket_), parts_.socket_key, std::move(caller));
  }

  void answer_unrouted(Response response) {
    worker_.count(nullptr, response.status, 0);
    deliver({}, std::move(response));
  }

  /// For a request that has not been read to its end, so that the connection cannot go on.
  void refuse(const Refusal& refusal) {
    keep_alive_ = false;
    if (parser_ && refusal.status == 413) {
      try {
        allowed_origin_ = worker_.doorman.check_page(parts_.host, parts_.origin);
      } catch (const Refusal& stranger) {
        return answer_unrouted(to_response(stranger));
      }
    }
    answer_unrouted(to_response(refusal));
  }

  void write_head(const Response& response) {
    const auto reason = http::obsolete_reason(http::int_to_status(response.status));
    head_.assign("HTTP/1.1 ").append(std::to_string(response.status)).append(" ").append(reason.data(), reason.size());
    head_.append("\r\n").append(worker_.date());
    if (response.status != 204) {
      head_.append("Content-Type: ").append(response.content_type);
      head_.append("\r\nContent-Length: ").append(std::to_string(response.body.size())).append("\r\n");
    }
    // A copy that was kept for one page would be refused to another.
    const bool may_be_kept = response.headers.find("Cache-Control:") != std::string::npos;
    head_.append(may_be_kept ? "Vary: Origin\r\n" : "Cache-Control: no-store\r\n");
    head_.append("X-Content-Type-Options: nosniff\r\n");
    if (!allowed_origin_.empty()) head_.append("Access-Control-Allow-Origin: ").append(allowed_origin_).append("\r\n");
    if (!allowed_origin_.empty() && response.status >= 400) {
      head_.append("Access-Control-Expose-Headers: Retry-After\r\n");
    }
    if (!keep_alive_) head_.append("Connection: close\r\n");
    if (keep_alive_ && parts_.is_old) head_.append("Connection: keep-alive\r\n");
    head_.append(response.headers).append("\r\n");
  }

  void after_reply() {
    if (stage_ == Stage::kClosed) return;
    if (keep_alive_ && !worker_.is_winding_down()) return await_request();
    stage_ = Stage::kLingering;
    deadline_ms = steady_ms() + kLingerMs;
    ErrorCode ignored;
    std::ignore = socket_.shutdown(Socket::shutdown_send, ignored);
    buffer_.resize(Limits::kHeaderBytes);
    linger();
  }

  void linger() {
    socket_.async_read_some(asio::buffer(buffer_), [self = shared()](ErrorCode error, std::size_t) {
      error ? self->close() : self->linger();
    });
  }

  Worker& worker_;
  Socket socket_;
  Stage stage_ = Stage::kIdle;
  bool keep_alive_ = false;
  std::vector<char> buffer_;
  std::size_t filled_ = 0;
  std::size_t header_bytes_ = 0;
  HttpParts parts_;
  std::optional<RequestParser> parser_;
  std::string_view allowed_origin_;
  std::string head_;
  std::string unsent_;
};

}  // namespace

void serve_http(Worker& worker, Socket socket, bool is_extra) {
  const auto connection = std::make_shared<HttpConnection>(worker, std::move(socket));
  worker.adopt(connection);
  connection->start(is_extra);
}

}  // namespace burgh::server
