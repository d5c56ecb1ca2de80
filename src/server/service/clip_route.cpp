#include "server/service/clip_route.hpp"

#include <algorithm>

#include "runtime/core/files.hpp"

namespace burgh::server {
namespace {

constexpr std::size_t kMostClipsWaiting = 1000;

Refusal no_such_clip() {
  return {404, "not-found", "there is no such clip"};
}

/// With no dot and no slash, it cannot lead out of the folder.
bool is_key_part(std::string_view part) {
  return !part.empty() && std::ranges::all_of(part, [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-';
  });
}

std::filesystem::path asked_clip(const Request& request) {
  const std::string& file = request.part("clip");
  const std::string name = file.substr(0, file.ends_with(".wav") ? file.size() - 4 : 0);
  if (!is_key_part(request.part("lang")) || !is_key_part(request.part("voice")) || !is_key_part(name))
    throw no_such_clip();
  if (request.socket != 0) bad_request("a clip is fetched over HTTP, and not through the socket");
  return std::filesystem::path(request.part("lang")) / request.part("voice") / file;
}

Response read_clip(const std::filesystem::path& file) {
  const Result<Bytes> bytes = read_file(file);
  if (!bytes) return to_response(no_such_clip());
  // Not for ever, since a recording takes the key of the clip that it replaces.
  return {200,
          {reinterpret_cast<const char*>(bytes->data()), bytes->size()},
          "audio/wav",
          "Cache-Control: private, max-age=3600\r\n"};
}

}  // namespace

ClipRoute::ClipRoute(Routes& routes, std::filesystem::path folder)
    : folder_(std::move(folder)), lane_(kMostClipsWaiting) {
  routes.add("GET", "/voice/{lang}/{voice}/{clip}", Access::kPlayer,
             [this](const Request& request, const Responder& responder) {
               const std::filesystem::path file = folder_ / asked_clip(request);
               if (folder_.empty()) throw no_such_clip();
               lane_.add(responder, [file] { return read_clip(file); });
             });
}

}  // namespace burgh::server
