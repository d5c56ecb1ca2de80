#include "server/studio/page_routes.hpp"

#include <openssl/rand.h>
#include <array>
#include <stdexcept>

#include "server/studio/page_files.hpp"

namespace burgh::server {
namespace {

constexpr std::string_view kNonceMark = "{nonce}";

std::string new_nonce() {
  std::array<unsigned char, 32> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) throw std::runtime_error("there are no random bytes");
  std::string nonce;
  for (const unsigned char byte : bytes) nonce += static_cast<char>('a' + byte % 16);
  return nonce;
}

/// The nonce is for the editor, which writes its own styles. Trusted types forbid turning any text into markup.
Response studio_page() {
  if (kPageFiles.html.empty()) throw Refusal{404, "not-found", "this program was built without the studio"};
  const std::string nonce = new_nonce();
  std::string html(kPageFiles.html);
  html.replace(html.find(kNonceMark), kNonceMark.size(), nonce);
  return {200, std::move(html), "text/html; charset=utf-8",
          "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self' 'nonce-" + nonce +
              "'; img-src 'self' data:; media-src blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
              "frame-ancestors 'none'; require-trusted-types-for 'script'\r\nReferrer-Policy: no-referrer\r\n"};
}

Response studio_page_file(std::string_view name) {
  if (name == "studio.js") return {200, std::string(kPageFiles.script), "text/javascript; charset=utf-8"};
  if (name == "studio.css") return {200, std::string(kPageFiles.styles), "text/css; charset=utf-8"};
  if (name == "icon.svg") return {200, std::string(kPageFiles.icon), "image/svg+xml"};
  throw Refusal{404, "not-found", "the studio has no such file"};
}

}  // namespace

void add_page_routes(Routes& routes) {
  routes.add("GET", "/", Access::kAnyone,
             [](const Request&, const Responder& responder) { responder.send(studio_page()); });
  routes.add("GET", "/studio/page/{file}", Access::kAnyone, [](const Request& request, const Responder& responder) {
    responder.send(studio_page_file(request.part("file")));
  });
}

}  // namespace burgh::server
