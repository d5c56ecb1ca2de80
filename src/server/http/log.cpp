#include "server/http/log.hpp"

#include <array>
#include <atomic>
#include <cstdio>

#include "server/http/server_clock.hpp"

namespace burgh::server {
namespace {

std::atomic<Level> least_logged = Level::kInfo;

}  // namespace

void set_log_level(Level least) {
  least_logged = least;
}

bool is_logged(Level level) {
  return level >= least_logged.load(std::memory_order_relaxed);
}

Log::Log(Level level, std::string_view event) : level_(level) {
  static constexpr std::array kNames{"debug", "info", "warning", "error"};
  json_.open_object().key("time_ms").integer(unix_time_ms());
  json_.key("level").string(kNames.at(static_cast<std::size_t>(level))).key("event").string(event);
}

Log::~Log() {
  if (is_logged(level_)) std::fputs((json_.close_object().take() + '\n').c_str(), stderr);
}

Log& Log::text(std::string_view name, std::string_view value) {
  json_.key(name).string(value);
  return *this;
}

Log& Log::number(std::string_view name, double value) {
  json_.key(name).number(value);
  return *this;
}

}  // namespace burgh::server
