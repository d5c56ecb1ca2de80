#include "runtime/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#elif __has_include(<unistd.h>)
#include <unistd.h>
#endif
#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace burgh {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBytesAtOnce = std::size_t{128} << 10U;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Most of the time to read a large file goes on first touching its memory, a page at a time. Large pages are fewer.
Bytes make_room(std::size_t size) {
  Bytes bytes;
  bytes.reserve(size);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kLargePage = std::size_t{2} << 20U;
  const std::size_t before_first = -reinterpret_cast<std::uintptr_t>(bytes.data()) % kLargePage;
  if (size >= before_first + kLargePage) {
    madvise(bytes.data() + before_first, (size - before_first) / kLargePage * kLargePage, MADV_HUGEPAGE);
  }
#endif
  return bytes;
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

tl::unexpected<Error> cannot(const char* verb, const fs::path& path, std::error_code cause) {
  return fail(cause == std::errc::no_such_file_or_directory ? Fault::kNotFound : Fault::kIo,
              std::string("cannot ") + verb + " " + path.string() + ": " + cause.message());
}

bool write_all(std::FILE* file, std::span<const std::byte> bytes) {
  return (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) && std::fflush(file) == 0;
}

bool reach_disk([[maybe_unused]] std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#elif __has_include(<unistd.h>)
  return fsync(fileno(file)) == 0;
#else
  return true;
#endif
}

}  // namespace

Result<Bytes> read_file(const fs::path& path, const Arrivals& arrivals) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return cannot("read", path, error);
  const File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) return cannot("read", path, last_error());
  Bytes bytes = make_room(size);
  while (bytes.size() < size) {
    const std::size_t count = std::min<std::size_t>(size - bytes.size(), kBytesAtOnce);
    bytes.resize(bytes.size() + count);
    if (std::fread(&bytes[bytes.size() - count], 1, count, file.get()) != count) {
      return cannot("read", path, std::make_error_code(std::errc::io_error));
    }
    if (arrivals) arrivals(bytes);
  }
  return bytes;
}

Bytes copy_bytes(std::span<const std::byte> bytes, const Arrivals& arrivals) {
  Bytes copy = make_room(bytes.size());
  while (copy.size() < bytes.size()) {
    const auto piece = bytes.subspan(copy.size(), std::min(bytes.size() - copy.size(), kBytesAtOnce));
    copy.insert(copy.end(), piece.begin(), piece.end());
    arrivals(copy);
  }
  return copy;
}

Result<void> write_file(const fs::path& path, std::span<const std::byte> bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    // A device or a pipe is written to, never replaced.
    const File file(std::fopen(path.string().c_str(), "wb"));
    if (!file || !write_all(file.get(), bytes)) return cannot("write", path, last_error());
    return {};
  }
  const fs::path target = fs::exists(status) ? fs::canonical(path, error) : path;

  // Opening with "x" gives each of several writers a draft of its own.
  File file;
  fs::path draft;
  for (int attempt = 0; !file; ++attempt) {
    draft = target.string() + ".draft" + std::to_string(attempt);
    file.reset(std::fopen(draft.string().c_str(), "wbx"));
    if (!file && errno != EEXIST) return cannot("write", path, last_error());
  }
  error = write_all(file.get(), bytes) && reach_disk(file.get()) ? std::error_code() : last_error();
  file.reset();
  if (!error && fs::exists(status)) fs::permissions(draft, status.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return {};
  std::error_code ignored;
  fs::remove(draft, ignored);
  return cannot("write", path, error);
}

}  // namespace burgh
