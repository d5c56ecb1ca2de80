#include "api.hpp"

#include <array>

namespace burgh::godot {
namespace {

#include "api.inc"

}  // namespace

std::span<const Method> methods() {
  return kMethods;
}
std::span<const Constant> constants() {
  return kConstants;
}

}  // namespace burgh::godot
