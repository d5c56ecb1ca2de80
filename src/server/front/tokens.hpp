#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "server/http/request.hpp"

struct evp_mac_ctx_st;

namespace burgh::server {

/// Makes and reads players' tokens: `bt1.PLAYER.EXPIRES.SIGNATURE`, with the player and the HMAC-SHA-256 in
/// hexadecimal. Nothing is stored, so any server with the same key reads them. It is for one thread at a time.
class Tokens {
 public:
  explicit Tokens(std::string_view key);

  [[nodiscard]] static bool has_their_form(std::string_view text) { return text.starts_with(kPrefix); }
  [[nodiscard]] std::string mint(std::string_view player, std::int64_t expires_ms);
  /// Throws a 401 unless it was made with this key. It may have expired.
  [[nodiscard]] Caller read(std::string_view token);

 private:
  static constexpr std::string_view kPrefix = "bt1.";

  [[nodiscard]] std::string signature(std::string_view claims);

  std::unique_ptr<evp_mac_ctx_st, void (*)(evp_mac_ctx_st*)> mac_;
};

/// Takes a time that tells nothing of where they differ.
bool is_same_secret(std::string_view given, std::string_view secret);

}  // namespace burgh::server
