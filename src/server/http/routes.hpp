#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "server/http/request.hpp"
#include "server/http/response.hpp"

namespace burgh::server {

/// Runs on one of the server's threads, so it must not block. What it throws is answered by `current_refusal`.
using Handler = std::function<void(const Request& request, const Responder& responder)>;

struct Route {
  std::string method;
  std::string path;  ///< `{name}` stands for one segment: "/story/players/{player}/flags".
  Access access = Access::kGame;
  Handler handle;
};

/// Filled before the server starts, and only read afterwards.
class Routes {
 public:
  void add(std::string method, std::string path, Access access, Handler handle);

  [[nodiscard]] std::span<const Route> all() const { return routes_; }
  /// Fills the request's parts. Null when no route has both its method and its path.
  const Route* find(Request& request) const;
  /// Such as "GET, PUT"; empty for an unknown path.
  [[nodiscard]] std::string methods_of(std::string_view path) const;

 private:
  std::vector<Route> routes_;
};

}  // namespace burgh::server
