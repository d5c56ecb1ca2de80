#include "server/front/tokens.hpp"

#include <array>
#include <charconv>
#include <stdexcept>

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "server/http/response.hpp"

namespace burgh::server {
namespace {

const unsigned char* as_unsigned(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string hexadecimal(std::string_view bytes) {
  std::string digits;
  digits.reserve(2 * bytes.size());
  for (const unsigned char byte : bytes) {
    for (const int shift : {4, 0}) digits += "0123456789abcdef"[(byte >> shift) & 15];
  }
  return digits;
}

void require_openssl(bool worked) {
  if (!worked) throw std::runtime_error("OpenSSL cannot compute HMAC-SHA-256");
}

}  // namespace

bool is_same_secret(std::string_view given, std::string_view secret) {
  const bool same_size = given.size() == secret.size();
  return CRYPTO_memcmp(same_size ? given.data() : secret.data(), secret.data(), secret.size()) == 0 && same_size;
}

Tokens::Tokens(std::string_view key) : mac_(nullptr, EVP_MAC_CTX_free) {
  const std::unique_ptr<EVP_MAC, void (*)(EVP_MAC*)> hmac(EVP_MAC_fetch(nullptr, "HMAC", nullptr), EVP_MAC_free);
  if (hmac) mac_.reset(EVP_MAC_CTX_new(hmac.get()));
  std::string digest = "SHA256";
  const std::array parameters{OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), 0),
                              OSSL_PARAM_construct_end()};
  const std::string secret = "burgh player token " + std::string(key);
  require_openssl(mac_ && EVP_MAC_init(mac_.get(), as_unsigned(secret), secret.size(), parameters.data()) == 1);
}

std::string Tokens::signature(std::string_view claims) {
  std::array<unsigned char, 32> bytes{};
  require_openssl(EVP_MAC_init(mac_.get(), nullptr, 0, nullptr) == 1 &&
                  EVP_MAC_update(mac_.get(), as_unsigned(claims), claims.size()) == 1 &&
                  EVP_MAC_final(mac_.get(), bytes.data(), nullptr, bytes.size()) == 1);
  return hexadecimal({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::string Tokens::mint(std::string_view player, std::int64_t expires_ms) {
  const std::string claims = std::string(kPrefix) + hexadecimal(player) + '.' + std::to_string(expires_ms);
  return claims + '.' + signature(claims);
}

Caller Tokens::read(std::string_view token) {
  std::string_view claims = token.substr(0, token.rfind('.'));
  if (!has_their_form(claims) || !is_same_secret(token.substr(claims.size() + 1), signature(claims))) {
    throw Refusal{401, "unauthorized", "that is neither the key nor a token made with it"};
  }
  Caller caller{.access = Access::kPlayer};
  for (claims.remove_prefix(kPrefix.size()); claims.size() > 2 && claims.front() != '.'; claims.remove_prefix(2)) {
    unsigned char byte = 0;
    std::from_chars(claims.data(), claims.data() + 2, byte, 16);
    caller.player += static_cast<char>(byte);
  }
  if (!claims.empty()) std::from_chars(claims.data() + 1, claims.data() + claims.size(), caller.expires_ms);
  return caller;
}

}  // namespace burgh::server
