#include "server/http/routes.hpp"

namespace burgh::server {
namespace {

/// Calls `found` with each name in `pattern` and what stands for it.
template <class Found>
bool path_matches(std::string_view pattern, std::string_view path, Found found) {
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    if (!path.starts_with(pattern.substr(0, open))) return false;
    const std::size_t close = pattern.find('}');
    const std::string_view value = path.substr(open, path.find('/', open) - open);
    if (value.empty()) return false;
    found(pattern.substr(open + 1, close - open - 1), value);
    pattern.remove_prefix(close + 1);
    path.remove_prefix(open + value.size());
  }
  return pattern == path;
}

bool path_matches(std::string_view pattern, std::string_view path) {
  return path_matches(pattern, path, [](std::string_view, std::string_view) {});
}

}  // namespace

void Routes::add(std::string method, std::string path, Access access, Handler handle) {
  routes_.push_back({std::move(method), std::move(path), access, std::move(handle)});
}

const Route* Routes::find(Request& request) const {
  for (const Route& route : routes_) {
    if (route.method != request.method || !path_matches(route.path, request.path)) continue;
    path_matches(route.path, request.path, [&](std::string_view name, std::string_view value) {
      request.parts.emplace_back(name, unescape(value, false));
    });
    return &route;
  }
  return nullptr;
}

std::string Routes::methods_of(std::string_view path) const {
  std::string methods;
  for (const Route& route : routes_) {
    if (path_matches(route.path, path)) methods += (methods.empty() ? "" : ", ") + route.method;
  }
  return methods;
}

}  // namespace burgh::server
