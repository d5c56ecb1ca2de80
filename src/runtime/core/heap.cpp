#include "runtime/core/heap.hpp"

#include <cstdlib>
#include <new>
#include <utility>

namespace burgh {
namespace {

thread_local const Heap* heap_in_scope = nullptr;

}  // namespace

HeapScope::HeapScope(const Heap* heap) noexcept : slot_(&heap_in_scope), outer_(std::exchange(*slot_, heap)) {}

HeapScope::~HeapScope() {
  *slot_ = outer_;
}

const Heap* HeapScope::current() noexcept {
  return heap_in_scope;
}

bool HeapScope::has_effect() noexcept {
  bool asked = false;
  const Heap probe{[](void* user, std::size_t size) {
                     *static_cast<bool*>(user) = true;
                     return std::malloc(size);
                   },
                   [](void* /*user*/, void* block) { std::free(block); }, &asked};
  const HeapScope scope(&probe);
  void* volatile block = ::operator new(1, std::nothrow);
  ::operator delete(block);
  return asked;
}

}  // namespace burgh
