#pragma once

// The address in a request's first line.

#include <string>
#include <string_view>

#include "server/http/request.hpp"

namespace burgh::server {

/// Of a whole URL, as a proxy may send, leaves the path and the query and moves the host to `host`.
void take_host_from(std::string& target, std::string& host);

/// Sets a request's path and query, which point into `target`. It first undoes the escapes that RFC 3986 says make no
/// difference, so that `radius%5Fm` is `radius_m`.
void set_target(Request& request, std::string& target);

}  // namespace burgh::server
