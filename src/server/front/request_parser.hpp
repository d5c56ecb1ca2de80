#pragma once

#include <cstdint>
#include <string>

#include <boost/beast/http/basic_parser.hpp>

#include "server/front/front_options.hpp"

namespace burgh::server {

/// The parts of a request that the server uses. A connection keeps one, so that a request allocates nothing.
struct HttpParts {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  std::string authorization;
  std::string socket_key;
  std::string body;
  bool is_old = false;  ///< HTTP/1.0.
  bool expects_leave = false;
  bool wants_socket = false;
  bool knows_socket_version = false;
};

class RequestParser final : public boost::beast::http::basic_parser<true> {
 public:
  explicit RequestParser(HttpParts& parts) : parts_(parts) {
    for (std::string* text : {&parts.host, &parts.origin, &parts.authorization, &parts.socket_key, &parts.body}) {
      text->clear();
    }
    parts.expects_leave = parts.wants_socket = parts.knows_socket_version = false;
    header_limit(Limits::kHeaderBytes);
    body_limit(Limits::kBodyBytes);
  }

 private:
  using Text = boost::beast::string_view;
  using Fault = boost::beast::error_code;
  using Field = boost::beast::http::field;

  void on_request_impl(boost::beast::http::verb, Text method, Text target, int version, Fault&) override {
    parts_.method.assign(method.data(), method.size());
    parts_.target.assign(target.data(), target.size());
    parts_.is_old = version < 11;
  }

  void on_field_impl(Field field, Text, Text value, Fault& fault) override {
    if (is_header_done()) return;  // A trailer.
    const auto keep = [&](std::string& text) {
      // A proxy might have gone by the other one.
      if (!text.empty()) fault = boost::beast::http::error::bad_field;
      text.assign(value.data(), value.size());
    };
    if (field == Field::host) keep(parts_.host);
    if (field == Field::origin) keep(parts_.origin);
    if (field == Field::authorization) keep(parts_.authorization);
    if (field == Field::sec_websocket_key) keep(parts_.socket_key);
    if (field == Field::sec_websocket_version) parts_.knows_socket_version = value == "13";
    if (field == Field::upgrade) parts_.wants_socket = !parts_.is_old && boost::beast::iequals(value, "websocket");
    if (field == Field::expect) parts_.expects_leave = !parts_.is_old && boost::beast::iequals(value, "100-continue");
    // Beast passes over a coding that it does not know, and would read the body as the next request.
    if (field == Field::transfer_encoding && (parts_.is_old || !boost::beast::iequals(value, "chunked"))) {
      fault = boost::beast::http::error::bad_transfer_encoding;
    }
  }

  std::size_t on_body_impl(Text body, Fault&) override {
    parts_.body.append(body.data(), body.size());
    return body.size();
  }
  std::size_t on_chunk_body_impl(std::uint64_t, Text body, Fault& fault) override { return on_body_impl(body, fault); }

  void on_response_impl(int, Text, int, Fault&) override {}
  void on_header_impl(Fault&) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>&, Fault&) override {}
  void on_chunk_header_impl(std::uint64_t, Text, Fault&) override {}
  void on_finish_impl(Fault&) override {}

  HttpParts& parts_;
};

}  // namespace burgh::server
