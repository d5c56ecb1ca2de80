#pragma once

#include <stdexcept>

namespace burgh::server {

/// The database cannot be used now. The message has no password and no player's text.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace burgh::server
