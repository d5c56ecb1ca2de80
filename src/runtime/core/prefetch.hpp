#pragma once

#include <cstddef>

namespace burgh {

/// Starts to bring memory into the cache, so that the waits for many scattered records overlap.
inline void prefetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(__GNUC__)
  constexpr std::size_t kLineBytes = 64;
  const auto* first = static_cast<const char*>(start);
  for (std::size_t at = 0; at < bytes; at += kLineBytes) __builtin_prefetch(first + at);
  if (bytes > 0) __builtin_prefetch(first + bytes - 1);
  // Or GCC takes the function to have no effect, and drops the calls.
  __asm__ __volatile__("");
#endif
}

}  // namespace burgh
