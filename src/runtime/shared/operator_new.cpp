// The shared library's own `operator new`, which takes memory from the allocator of the call's context. It is not
// exported, and the library holds its own copy of the C++ library, so no block crosses to the game's `operator delete`.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#include "runtime/core/heap.hpp"

namespace {

/// Precedes each block, so that any thread can give it back, inside a call or not.
struct alignas(__STDCPP_DEFAULT_NEW_ALIGNMENT__) Receipt {
  void (*release)(void* user, void* block);
  void* user;
};

}  // namespace

// The C++ library defines the array and nothrow forms through these.

void* operator new(std::size_t size) {
  if (size > SIZE_MAX - sizeof(Receipt)) throw std::bad_alloc();
  const burgh::Heap* scoped = burgh::HeapScope::current();
  const burgh::Heap heap = scoped == nullptr ? burgh::Heap() : *scoped;
  size += sizeof(Receipt);
  void* block = heap.allocate == nullptr ? std::malloc(size) : heap.allocate(heap.user, size);
  if (block == nullptr) throw std::bad_alloc();
  return std::construct_at(static_cast<Receipt*>(block), Receipt{heap.release, heap.user}) + 1;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  Receipt* receipt = static_cast<Receipt*>(memory) - 1;
  receipt->release == nullptr ? std::free(receipt) : receipt->release(receipt->user, receipt);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}

// A block with a stricter alignment lies inside a larger one, just after that one's address.
void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto step = static_cast<std::size_t>(alignment);
  if (size > SIZE_MAX - step - sizeof(void*)) throw std::bad_alloc();
  std::size_t room = size + step;
  void* outer = operator new(sizeof(void*) + room);
  void* inner = static_cast<void*>(static_cast<void**>(outer) + 1);
  std::align(step, size, inner, room);
  static_cast<void**>(inner)[-1] = outer;
  return inner;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  if (memory != nullptr) operator delete(static_cast<void**>(memory)[-1]);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}
