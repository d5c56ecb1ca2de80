#pragma once

// Whose memory a call uses. Only the shared library's `operator new` asks: see src/runtime/shared.

#include <cstddef>

namespace burgh {

/// A game's allocator or, with no functions, the C library's.
struct Heap {
  void* (*allocate)(void* user, std::size_t size) = nullptr;
  void (*release)(void* user, void* block) = nullptr;
  void* user = nullptr;
};

/// This thread allocates from a heap while the scope lasts. Nothing is left behind between calls.
class HeapScope {
 public:
  explicit HeapScope(const Heap* heap) noexcept;
  HeapScope(const HeapScope&) = delete;
  HeapScope& operator=(const HeapScope&) = delete;
  ~HeapScope();

  /// Null outside any scope.
  [[nodiscard]] static const Heap* current() noexcept;
  /// Whether `operator new` takes any notice of a scope.
  [[nodiscard]] static bool has_effect() noexcept;

 private:
  const Heap** slot_;
  const Heap* outer_;
};

}  // namespace burgh
