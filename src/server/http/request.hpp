#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace burgh::server {

/// Who may call a route. Each may also call those before it.
enum class Access : std::uint8_t {
  kAnyone,
  kPlayer,  ///< A player's token.
  kGame,    ///< The key, or anyone on a server that has none.
};

struct Caller {
  Access access = Access::kAnyone;
  std::string player;           ///< Of a token.
  std::int64_t expires_ms = 0;  ///< Of a token, in Unix time.
};

/// From HTTP or a WebSocket. It and its views last only until the handler returns. What reads it throws a Refusal.
struct Request {
  std::string_view method;
  std::string_view path;   ///< Still escaped.
  std::string_view query;  ///< Without the `?`, and still escaped.
  std::string_view body;
  Caller caller;
  std::int64_t time_ms = 0;  ///< On the server's clock.
  std::size_t worker = 0;    ///< Which of the server's threads this is.
  std::uint64_t socket = 0;  ///< The WebSocket that carried it, or 0.
  std::vector<std::pair<std::string_view, std::string>> parts;

  /// What stood for `{name}` in the route's path.
  [[nodiscard]] const std::string& part(std::string_view name) const;
  /// A value of the query. Here and in parts, text is UTF-8 with no NUL.
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<double> number(std::string_view name, double least, double most) const;

  /// The player whom the request is about, given the one that it names. A token need name nobody, and gets a 403 for
  /// naming another.
  [[nodiscard]] std::string player(std::optional<std::string> named) const;
};

/// Undoes a URL's escapes.
std::string unescape(std::string_view text, bool plus_is_space);

}  // namespace burgh::server
