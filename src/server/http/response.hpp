#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace burgh::server {

struct Response {
  int status = 200;
  std::string body;
  std::string_view content_type = "application/json";  ///< A literal.
  std::string headers;                                 ///< Whole lines, each ending in CRLF. Never a client's text.
};

inline Response no_content() {
  return {204};
}

/// Thrown to refuse a request. It is sent as `{"error": {"code", "message"}}`; only the code is logged.
struct Refusal {
  int status = 400;
  std::string code;  ///< Such as "bad-request" or "out-of-reach".
  std::string message;
};

[[noreturn]] void bad_request(std::string message);
Response to_response(const Refusal& refusal);
/// For use in a `catch`. A Refusal is itself, a burgh::Exception gets the status that fits it, and the rest are 500.
Refusal current_refusal();

/// Answers one request, once, from any thread and at any time. Copies share the request, and if the last goes without
/// an answer the client gets a 500. Answering a client who has gone does nothing.
class Responder {
 public:
  class Sink {
   public:
    virtual ~Sink() = default;
    virtual void send(Response response) = 0;
  };

  explicit Responder(std::shared_ptr<Sink> sink) : sink_(std::move(sink)) {}

  void send(Response response) const { sink_->send(std::move(response)); }
  void refuse(const Refusal& refusal) const { send(to_response(refusal)); }

 private:
  std::shared_ptr<Sink> sink_;
};

}  // namespace burgh::server
