#include "server/http/response.hpp"

#include "burgh/burgh.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/log.hpp"

namespace burgh::server {

void bad_request(std::string message) {
  throw Refusal{400, "bad-request", std::move(message)};
}

Response to_response(const Refusal& refusal) {
  JsonWriter json;
  json.open_object().key("error").open_object();
  json.key("code").string(refusal.code).key("message").string(refusal.message).close_object().close_object();
  Response response{refusal.status, json.take()};
  if (refusal.status == 401) response.headers = "WWW-Authenticate: Bearer\r\n";
  if (refusal.status == 426) {
    response.headers = "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n";
  }
  if (refusal.status == 429 || refusal.status == 503) response.headers = "Retry-After: 1\r\n";
  return response;
}

Refusal current_refusal() {
  std::string cause = "unknown";
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const Exception& error) {
    switch (error.result()) {
      case BURGH_ERROR_ARGUMENT:
        return {400, "bad-request", error.what()};
      case BURGH_ERROR_NOT_FOUND:
        return {404, "not-found", error.what()};
      case BURGH_ERROR_OUT_OF_REACH:
        return {403, "out-of-reach", error.what()};
      case BURGH_ERROR_NOT_OWNER:
        return {403, "not-owner", error.what()};
      case BURGH_ERROR_STATE:
        return {409, "conflict", error.what()};
      default:
        cause = error.what();
    }
  } catch (const std::exception& error) {
    cause = error.what();
  }
  Log(Level::kError, "request_failed").text("cause", cause);
  return {500, "internal", "the server could not answer; its log says why"};
}

}  // namespace burgh::server
