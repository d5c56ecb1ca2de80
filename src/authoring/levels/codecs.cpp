#include "authoring/levels/codecs.hpp"

#include <array>
#include <functional>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace burgh::levels {
namespace {

/// Takes the next unpacked bytes, and says whether it wants more.
using ByteSink = std::function<bool(std::string_view)>;
using ByteBlock = std::array<char, 16'384>;

bool stream_deflate(std::string_view bytes, const ByteSink& sink) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) return false;
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  for (ByteBlock block;;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) return false;
    if (!sink({block.data(), block.size() - stream.avail_out})) return true;
    if (status == Z_OK) continue;
    // A gzip file may be several streams in a row.
    if (!bytes.substr(bytes.size() - stream.avail_in).starts_with("\x1F\x8B")) return true;
    inflateReset(&stream);
  }
}

bool stream_zstd(std::string_view bytes, const ByteSink& sink) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  for (ByteBlock block; context;) {
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    const std::size_t wanted = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(wanted) != 0) return false;
    if (!sink({block.data(), out.pos})) return true;
    if (in.pos == in.size && (wanted == 0 || out.pos < out.size)) return wanted == 0;
  }
  return false;
}

bool stream_unpacked(Packing packing, std::string_view bytes, const ByteSink& sink) {
  return packing == Packing::kZstd ? stream_zstd(bytes, sink) : stream_deflate(bytes, sink);
}

}  // namespace

std::optional<std::string> from_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  unsigned bits = 0;
  unsigned held = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
    const std::size_t digit = kDigits.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6U | digit;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

std::optional<std::size_t> unpacked_size(Packing packing, std::string_view bytes, std::size_t most) {
  std::size_t size = 0;
  if (!stream_unpacked(packing, bytes, [&](std::string_view block) { return (size += block.size()) <= most; }))
    return {};
  return size;
}

std::optional<std::string> unpack(Packing packing, std::string_view bytes, std::size_t most) {
  std::string out;
  const bool is_sound =
      stream_unpacked(packing, bytes, [&](std::string_view block) { return (out += block).size() <= most; });
  if (!is_sound || out.size() > most) return std::nullopt;
  return out;
}

}  // namespace burgh::levels
