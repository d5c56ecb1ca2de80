#include "server/front/doorman.hpp"

#include <strings.h>
#include <algorithm>

#include "server/http/response.hpp"
#include "server/http/server_clock.hpp"

namespace burgh::server {
namespace {

constexpr double kBurstMs = 2000;

bool same_but_for_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && strncasecmp(a.data(), b.data(), a.size()) == 0;
}

/// Any other name could be a stranger's that has been pointed at this machine.
bool names_loopback(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && !host.ends_with(']')) host = host.substr(0, colon);
  if (host.starts_with("127.")) return host.find_first_not_of("0123456789.") == std::string_view::npos;
  return host == "[::1]" || same_but_for_case(host, "localhost");
}

}  // namespace

bool RateLimit::allows(const std::string& player, double steady_ms) {
  Shard& shard = shards_[std::hash<std::string>()(player) % shards_.size()];
  const std::lock_guard lock(shard.mutex);
  if (shard.rested_ms.size() > shard.most) {
    std::erase_if(shard.rested_ms, [&](const auto& entry) { return entry.second <= steady_ms; });
    shard.most = 2 * shard.rested_ms.size() + 256;
  }
  double& rested_ms = shard.rested_ms[player];
  if (rested_ms > steady_ms && rested_ms + gap_ms_ > steady_ms + kBurstMs) return false;
  rested_ms = std::max(rested_ms, steady_ms) + gap_ms_;
  return true;
}

bool has_expired(const Caller& caller) {
  return caller.access == Access::kPlayer && caller.expires_ms <= unix_time_ms();
}

std::string_view Doorman::check_page(std::string_view host, std::string_view origin) const {
  const bool has_key = !options_->key.empty();
  if (!has_key && !host.empty() && !names_loopback(host)) {
    throw Refusal{403, "bad-host", "a server with no key answers only to localhost, 127.0.0.1 and [::1]"};
  }
  if (origin.empty()) return {};
  // A page has no credential but what it was given, so with a key it can do nothing of itself.
  if (has_key && options_->origins.empty()) return "*";
  for (const std::string& allowed : options_->origins) {
    if (same_but_for_case(allowed, origin)) return allowed;
  }
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (origin.starts_with(scheme) && same_but_for_case(origin.substr(scheme.size()), host)) return {};
  }
  throw Refusal{403, "bad-origin", "pages from that origin may not call this server; --origin allows one"};
}

Caller Doorman::identify(std::string_view authorization) {
  constexpr std::string_view kScheme = "Bearer ";
  if (same_but_for_case(authorization.substr(0, kScheme.size()), kScheme)) {
    return identify_secret(authorization.substr(authorization.find_last_of(' ') + 1));
  }
  return {options_->key.empty() ? Access::kGame : Access::kAnyone};
}

Caller Doorman::identify_secret(std::string_view key_or_token) {
  const bool is_game =
      options_->key.empty() ? !Tokens::has_their_form(key_or_token) : is_same_secret(key_or_token, options_->key);
  return is_game ? Caller{Access::kGame} : tokens_.read(key_or_token);
}

void Doorman::admit(const Caller& caller, Access needed, double steady_ms) {
  if (needed == Access::kAnyone || caller.access == Access::kGame) return;
  if (caller.access == Access::kAnyone) {
    throw Refusal{401, "unauthorized", "send the key or a token as Authorization: Bearer ..."};
  }
  if (has_expired(caller)) throw Refusal{401, "token-expired", "the token has expired"};
  if (!rate_->allows(caller.player, steady_ms)) throw Refusal{429, "too-many-requests", "this player asks too often"};
  if (needed == Access::kGame) throw Refusal{403, "forbidden", "this needs the key, and a player's token will not do"};
}

}  // namespace burgh::server
