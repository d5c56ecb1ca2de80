#pragma once

#include <chrono>
#include <string>

namespace burgh::server {

/// Neither part is ever logged.
struct Endpoint {
  std::string url;  ///< Empty for none.
  std::string key;  ///< Printable ASCII; empty for none.
};

/// They come from whoever runs the program, and never from a town.
struct ModelOptions {
  Endpoint chat;
  Endpoint moderation;
  std::string model;                        ///< Empty for an endpoint that has only one.
  std::chrono::milliseconds timeout{5000};  ///< For all the calls of one line.
};

}  // namespace burgh::server
