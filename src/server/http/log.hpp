#pragma once

#include <cstdint>
#include <string_view>

#include "server/http/json_writer.hpp"

namespace burgh::server {

enum class Level : std::uint8_t { kDebug, kInfo, kWarning, kError };

void set_log_level(Level least);
bool is_logged(Level level);

/// One line of JSON on stderr, written as the statement ends: `Log(Level::kInfo, "reloaded").text("pack", hash);`.
/// Keys, tokens, database addresses and players' text never go into one.
class Log {
 public:
  Log(Level level, std::string_view event);
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  ~Log();

  Log& text(std::string_view name, std::string_view value);
  Log& number(std::string_view name, double value);

 private:
  Level level_;
  JsonWriter json_;
};

}  // namespace burgh::server
