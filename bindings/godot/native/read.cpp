// C values as a script has them.
#include <algorithm>
#include <cstring>

#include "call.hpp"

namespace burgh::godot {
namespace {

template <class T>
T load(const char* at) {
  T value;
  std::memcpy(static_cast<void*>(&value), at, sizeof(T));
  return value;
}

Variant real(double value) {
  return Variant::of(GDEXTENSION_VARIANT_TYPE_FLOAT, value);
}

std::int64_t characters_in(const char* text, std::size_t bytes) {
  return std::count_if(text, text + bytes, [](char byte) { return (byte & 0xC0) != 0x80; });
}

Variant read_struct(const Layout& layout, const char* at, const char* outer_text) {
  Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
  const auto own = std::ranges::find(layout.members, std::string_view("text"), &Member::name);
  const char* const text = own == layout.members.end() ? nullptr : load<const char*>(at + own->offset);
  for (const Member& member : layout.members) {
    if (member.shape != Shape::kOwnSize) made.set(member.name, read_member(member, at, 0, text));
  }
  if (layout.is_span) {
    const auto [start, end] = load<std::array<std::size_t, 2>>(at);
    made.set("start", Variant::integer(characters_in(outer_text, start)));
    made.set("end", Variant::integer(characters_in(outer_text, end)));
    made.set("text", Variant::string({outer_text + start, end - start}));
  }
  return made;
}

Variant read_value(const Member& member, const char* at, const char* text) {
  switch (member.kind) {
    case Kind::kBool:
      return Variant::boolean(load<bool>(at));
    case Kind::kUint8:
      return Variant::integer(load<std::uint8_t>(at));
    case Kind::kInt32:
      return Variant::integer(load<std::int32_t>(at));
    case Kind::kUint32:
      return Variant::integer(load<std::uint32_t>(at));
    case Kind::kSize:
      return Variant::integer(static_cast<std::int64_t>(load<std::size_t>(at)));
    case Kind::kInt64:
    case Kind::kUint64:
    case Kind::kResident:
    case Kind::kHandle:
      return Variant::integer(load<std::int64_t>(at));
    case Kind::kFloat:
      return real(load<float>(at));
    case Kind::kDouble:
      return real(load<double>(at));
    case Kind::kString:
      return load<const char*>(at) == nullptr ? Variant() : Variant::string(load<const char*>(at));
    case Kind::kVector:
      return Variant::of(GDEXTENSION_VARIANT_TYPE_VECTOR3, load<burgh_vec3>(at));
    case Kind::kSpot: {
      const auto spot = load<burgh_spot>(at);
      Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
      made.set("position", Variant::of(GDEXTENSION_VARIANT_TYPE_VECTOR3, spot.position));
      made.set("map", Variant::integer(spot.map));
      return made;
    }
    case Kind::kStruct:
      return read_struct(*member.layout, at, text);
    case Kind::kField:
    case Kind::kPack:
      break;
  }
  throw Failure(BURGH_ERROR_INTERNAL, std::string(member.name) + " cannot be given to a script");
}

Variant read_fields(std::span<const burgh_field> fields) {
  Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
  for (const burgh_field& field : fields) {
    made.set(field.name, field.text == nullptr ? real(field.number) : Variant::string(field.text));
  }
  return made;
}

}  // namespace

Variant read_member(const Member& member, const char* owner, std::size_t filled, const char* text) {
  if (member.shape == Shape::kValue) return read_value(member, owner + member.offset, text);
  const char* const first = load<const char*>(owner + member.offset);
  if (member.shape == Shape::kOptional) return first == nullptr ? Variant() : read_value(member, first, text);
  const std::size_t count = member.shape == Shape::kFill ? filled : load<std::size_t>(owner + member.count_offset);
  if (member.shape == Shape::kBytes) return Variant::bytes({first, count});
  if (member.kind == Kind::kField) return read_fields({reinterpret_cast<const burgh_field*>(first), count});
  Variant list = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
  for (std::size_t i = 0; i < count; ++i)
    list.call("push_back", {read_value(member, first + i * member.element_size, text)});
  return list;
}

}  // namespace burgh::godot
