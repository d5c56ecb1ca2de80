// burgh.h as tables. The generator writes them into api.inc.
#pragma once

#include <burgh/burgh.h>

#include <cstddef>
#include <span>

namespace burgh::godot {

enum class Shape { kValue, kOptional, kList, kBytes, kText, kFill, kOwnSize, kGameValue, kHidden };
enum class Kind {
  kBool,
  kUint8,
  kInt32,
  kUint32,
  kInt64,
  kUint64,
  kSize,
  kFloat,
  kDouble,
  kString,
  kVector,
  kSpot,
  kField,
  kPack,
  kResident,
  kHandle,
  kStruct
};

struct Layout;

/// A struct's field, or a call's argument or result.
struct Member {
  const char* name;
  Shape shape;
  Kind kind;
  std::size_t offset;
  std::size_t count_offset;  ///< For kGameValue, that of `user`.
  std::size_t element_size;
  const Layout* layout;
  int last_value;  ///< Of an enum; otherwise -1.
  bool out;
};

struct Layout {
  std::span<const Member> members;
  std::size_t size;
  bool is_span;  ///< It marks bytes of the `text` of the struct that lists it.
  void (*set_defaults)(void* value);
};

struct Method {
  const char* name;
  const Layout* layout;
  burgh_result (*run)(burgh_world world, void* arguments);
};

struct Constant {
  const char* enum_name;
  const char* name;
  int value;
};

std::span<const Method> methods();
std::span<const Constant> constants();

}  // namespace burgh::godot
