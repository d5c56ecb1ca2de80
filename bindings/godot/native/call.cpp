#include "call.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace burgh::godot {
namespace {

/// So that a wrong count cannot take all memory.
constexpr std::size_t kMostFilled = 1 << 24;

template <class T>
void store(char* at, T value) {
  std::memcpy(at, static_cast<const void*>(&value), sizeof(T));
}

[[noreturn]] void wrong(const std::string& name, const std::string& wanted, const Variant& value) {
  throw Failure(BURGH_ERROR_ARGUMENT, name + " must be " + wanted + ", not " + value.as_text());
}

void expect(const Variant& value, GDExtensionVariantType type, const std::string& name, const char* wanted) {
  if (value.type() != type) wrong(name, wanted, value);
}

double real_of(const Variant& value, const std::string& name) {
  if (value.type() != GDEXTENSION_VARIANT_TYPE_INT) expect(value, GDEXTENSION_VARIANT_TYPE_FLOAT, name, "a number");
  return value.as<double>(GDEXTENSION_VARIANT_TYPE_FLOAT);
}

std::int64_t integer_of(const Variant& value, const std::string& name, std::int64_t least, std::int64_t most) {
  if (value.type() == GDEXTENSION_VARIANT_TYPE_FLOAT) {
    // JSON gives every number as a float, and a game's clock is seldom a whole number of milliseconds.
    const double real = real_of(value, name), whole = std::floor(real);
    if (!(std::abs(real) < 9e15) || (whole != real && !name.ends_with("_ms"))) wrong(name, "a whole number", value);
    return integer_of(Variant::integer(static_cast<std::int64_t>(whole)), name, least, most);
  }
  expect(value, GDEXTENSION_VARIANT_TYPE_INT, name, "a whole number");
  const std::int64_t number = value.as_integer();
  if (number < least || number > most)
    wrong(name, "from " + std::to_string(least) + " to " + std::to_string(most), value);
  return number;
}

burgh_vec3 vector_of(const Variant& value, const std::string& name) {
  if (value.type() == GDEXTENSION_VARIANT_TYPE_VECTOR2) {
    const auto [x, z] = value.as<std::array<float, 2>>(GDEXTENSION_VARIANT_TYPE_VECTOR2);
    return {x, BURGH_ON_GROUND, z};
  }
  expect(value, GDEXTENSION_VARIANT_TYPE_VECTOR3, name, "a Vector3, or a Vector2 on the ground");
  return value.as<burgh_vec3>(GDEXTENSION_VARIANT_TYPE_VECTOR3);
}

[[noreturn]] void no_field(const std::string& name, const std::string& key) {
  throw Failure(BURGH_ERROR_ARGUMENT, name + " has no field " + key);
}

}  // namespace

void check(burgh_context* context, burgh_result result) {
  if (result != BURGH_OK) throw Failure(result, burgh_last_error(context));
}

Call::~Call() {
  if (pack_.slot != 0) burgh_close_pack(pack_);
}

char* Call::take(std::size_t size) {
  return memory_.emplace_back(size + 1).data();
}
const char* Call::keep(std::string text) {
  return texts_.emplace_back(std::move(text)).c_str();
}

burgh_pack Call::open_pack(const Variant& source) {
  if (source.is_text()) {
    check(context_, burgh_open_pack(context_, source.as_text().c_str(), &pack_));
  } else {
    expect(source, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, "pack", "a PackedByteArray or a path");
    const std::string bytes = source.as_bytes();
    check(context_, burgh_open_pack_bytes(context_, bytes.data(), bytes.size(), &pack_));
  }
  return pack_;
}

const char* Call::string_of(const Variant& value, const std::string& name) {
  if (value.is_null()) return nullptr;
  if (!value.is_text()) wrong(name, "a String", value);
  return keep(value.as_text());
}

burgh_spot Call::spot_of(const Variant& value, const std::string& name) {
  if (value.type() != GDEXTENSION_VARIANT_TYPE_DICTIONARY) return {vector_of(value, name), 0};
  burgh_spot spot{vector_of(value.at(Variant::string("position")), name + ".position"), 0};
  const Variant map = value.at(Variant::string("map"));
  if (value.size() != (map.is_null() ? 1 : 2)) wrong(name, "a position and a map", value);
  if (map.is_text()) {
    check(context_, burgh_find_map(world_, map.as_text().c_str(), &spot.map));
  } else if (!map.is_null()) {
    spot.map = integer_of(map, name + ".map", 0, UINT32_MAX);
  }
  return spot;
}

void Call::write_struct(const Layout& layout, const Variant& value, char* target, const std::string& name) {
  expect(value, GDEXTENSION_VARIANT_TYPE_DICTIONARY, name, "a Dictionary");
  if (layout.set_defaults != nullptr) layout.set_defaults(target);
  if (layout.members[0].shape == Shape::kOwnSize) store(target, layout.size);
  const Variant keys = value.call("keys");
  const std::string prefix = name + ".";
  for (std::int64_t i = 0, count = keys.size(); i < count; ++i) {
    const std::string key = keys.item(i).as_text();
    const auto member = std::ranges::find(layout.members, key, &Member::name);
    if (member == layout.members.end() || member->shape == Shape::kOwnSize || member->shape == Shape::kHidden) {
      no_field(name, key);
    }
    const Variant field = value.at(keys.item(i));
    if (!field.is_null()) write_member(*member, field, target, prefix + key);
  }
}

void Call::write_value(const Member& member, const Variant& value, char* target, const std::string& name) {
  const auto whole = [&](std::int64_t least, std::int64_t most) {
    return member.last_value < 0 ? integer_of(value, name, least, most) : integer_of(value, name, 0, member.last_value);
  };
  switch (member.kind) {
    case Kind::kBool:
      expect(value, GDEXTENSION_VARIANT_TYPE_BOOL, name, "true or false");
      return store(target, value.as<bool>(GDEXTENSION_VARIANT_TYPE_BOOL));
    case Kind::kUint8:
      return store<std::uint8_t>(target, whole(0, UINT8_MAX));
    case Kind::kInt32:
      return store<std::int32_t>(target, whole(INT32_MIN, INT32_MAX));
    case Kind::kUint32:
      return store<std::uint32_t>(target, whole(0, UINT32_MAX));
    case Kind::kSize:
      return store<std::size_t>(target, whole(0, UINT32_MAX));
    case Kind::kResident:
      if (value.is_text()) {
        burgh_resident resident{};
        check(context_, burgh_find_resident(world_, value.as_text().c_str(), &resident));
        return store(target, resident);
      }
      [[fallthrough]];
    case Kind::kInt64:
    case Kind::kUint64:
    case Kind::kHandle:
      return store(target, whole(INT64_MIN, INT64_MAX));
    case Kind::kFloat:
      return store(target, static_cast<float>(real_of(value, name)));
    case Kind::kDouble:
      return store(target, real_of(value, name));
    case Kind::kString:
      return store(target, string_of(value, name));
    case Kind::kVector:
      return store(target, vector_of(value, name));
    case Kind::kSpot:
      return store(target, spot_of(value, name));
    case Kind::kPack:
      return store(target, open_pack(value));
    case Kind::kStruct:
      return write_struct(*member.layout, value, target, name);
    case Kind::kField:
      throw Failure(BURGH_ERROR_INTERNAL, name + " cannot be given alone");
  }
}

/// Gives the length of a list.
std::size_t Call::write_member(const Member& member, const Variant& value, char* owner, const std::string& name) {
  char* const target = owner + member.offset;
  std::size_t count = 0;
  if (member.shape == Shape::kValue) {
    write_value(member, value, target, name);
    return 0;
  }
  if (member.shape == Shape::kGameValue) {
    expect(value, GDEXTENSION_VARIANT_TYPE_CALLABLE, name, "a Callable");
    game_value_.emplace(value);
    store(target, &ask_game);
    store(owner + member.count_offset, static_cast<void*>(this));
    return 0;
  }
  if (member.shape == Shape::kText || member.shape == Shape::kBytes) {
    const bool is_bytes = value.type() == GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    if (member.shape == Shape::kBytes ? !is_bytes : !value.is_text()) {
      wrong(name, member.shape == Shape::kBytes ? "a PackedByteArray" : "a String", value);
    }
    store(target, keep(is_bytes ? value.as_bytes() : value.as_text()));
    count = texts_.back().size();
  } else if (value.is_null()) {
    return 0;
  } else if (member.shape == Shape::kOptional) {
    char* const one = take(member.element_size);
    write_value(member, value, one, name);
    store(target, one);
    return 0;
  } else if (member.kind == Kind::kField) {
    expect(value, GDEXTENSION_VARIANT_TYPE_DICTIONARY, name, "a Dictionary");
    const Variant keys = value.call("keys");
    count = keys.size();
    char* const first = take(count * sizeof(burgh_field));
    for (std::size_t i = 0; i < count; ++i) {
      const Variant key = keys.item(static_cast<std::int64_t>(i)), field = value.at(key);
      store(first + i * sizeof(burgh_field),
            burgh_field{string_of(key, name), field.is_text() ? string_of(field, name) : nullptr,
                        field.is_text() ? 0 : real_of(field, name)});
    }
    store(target, first);
  } else {
    if (value.type() < GDEXTENSION_VARIANT_TYPE_ARRAY) wrong(name, "an Array", value);
    count = value.size();
    char* const first = take(count * member.element_size);
    for (std::size_t i = 0; i < count; ++i) {
      write_value(member, value.item(static_cast<std::int64_t>(i)), first + i * member.element_size, name + "[]");
    }
    store(target, first);
  }
  store(owner + member.count_offset, count);
  return count;
}

double Call::ask_game(void* user, const char* player, const char* name) {
  Call& call = *static_cast<Call*>(user);
  bool called = false;
  const Variant value = call.game_value_->call("call", {Variant::string(player), Variant::string(name)}, &called);
  // Null, bool, int and float come first among the types.
  if (called && value.type() <= GDEXTENSION_VARIANT_TYPE_FLOAT) return value.as<double>(GDEXTENSION_VARIANT_TYPE_FLOAT);
  call.game_value_failed_ = true;
  return 0;
}

Variant Call::run(const Method& method, std::span<const GDExtensionConstVariantPtr> arguments) {
  const std::span<const Member> members = method.layout->members;
  const Member* const given = !members.empty() && members.back().out ? &members.back() : nullptr;
  const std::size_t taken = members.size() - (given == nullptr ? 0 : 1);
  if (arguments.size() > taken) throw Failure(BURGH_ERROR_ARGUMENT, "it takes " + std::to_string(taken) + " arguments");
  char* const frame = take(method.layout->size);
  std::size_t count = 0;
  for (std::size_t i = 0; i < taken; ++i) {
    const Variant value = i < arguments.size() ? Variant(arguments[i]) : Variant();
    count = write_member(members[i], value, frame, members[i].name);
    if (members[i].name == std::string_view("count")) count = integer_of(value, "count", 0, kMostFilled);
  }
  if (given != nullptr && given->shape == Shape::kFill) store(frame + given->offset, take(count * given->element_size));
  check(context_, method.run(world_, frame));
  if (game_value_failed_)
    throw Failure(BURGH_ERROR_ARGUMENT, "game_value must take a player and a name, and give a number");
  return given == nullptr ? Variant::boolean(true) : read_member(*given, frame, count);
}

}  // namespace burgh::godot
