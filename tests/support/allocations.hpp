#pragma once

// Counts allocations by replacing `operator new`, so only one file of a program may include it.
// ThreadSanitizer has one too, so its preset lets the first definition win.

#include <cstdlib>
#include <new>

namespace burgh::testing {

/// By this thread.
inline thread_local std::size_t allocations = 0;

}  // namespace burgh::testing

// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++burgh::testing::allocations;
  return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
