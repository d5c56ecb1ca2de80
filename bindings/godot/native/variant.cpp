#include "variant.hpp"

#include <cstring>
#include <vector>

namespace burgh::godot {
namespace {

GDExtensionInterfaceGetProcAddress find_function = nullptr;

/// Room for a PackedByteArray.
using Packed = std::array<void*, 2>;

void destroy(GDExtensionVariantType type, void* value) {
  BURGH_GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type)(value);
}

}  // namespace

void use_interface(GDExtensionInterfaceGetProcAddress find) {
  find_function = find;
}
GDExtensionInterfaceFunctionPtr interface_function(const char* name) {
  return find_function(name);
}

Text::Text(GDExtensionVariantType type, std::string_view text) : type_(type) {
  const char* const data = text.empty() ? "" : text.data();
  const auto size = static_cast<GDExtensionInt>(text.size());
  if (type == GDEXTENSION_VARIANT_TYPE_STRING) {
    BURGH_GODOT(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)(get(), data, size);
  } else {
    BURGH_GODOT(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len)(get(), data, size);
  }
}

Text::~Text() {
  destroy(type_, get());
}

Variant::Variant(GDExtensionConstVariantPtr other) {
  BURGH_GODOT(VariantNewCopy, variant_new_copy)(get(), other);
}
Variant::~Variant() {
  BURGH_GODOT(VariantDestroy, variant_destroy)(get());
}

Variant Variant::wrap(GDExtensionVariantType type, void* value) {
  Variant made;
  BURGH_GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type)(made.get(), value);
  return made;
}

Variant Variant::string(std::string_view text) {
  return wrap(GDEXTENSION_VARIANT_TYPE_STRING, Text::string(text).get());
}

Variant Variant::bytes(std::string_view bytes) {
  constexpr GDExtensionVariantType kType = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
  const Variant sized = empty(kType);
  sized.call("resize", {integer(static_cast<std::int64_t>(bytes.size()))});
  auto packed = sized.as<Packed>(kType);
  if (!bytes.empty()) {
    std::memcpy(BURGH_GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)(&packed, 0), bytes.data(),
                bytes.size());
  }
  Variant made = wrap(kType, &packed);
  destroy(kType, &packed);
  return made;
}

Variant Variant::empty(GDExtensionVariantType type) {
  Variant made;
  GDExtensionCallError error{};
  BURGH_GODOT(VariantConstruct, variant_construct)(type, made.get(), nullptr, 0, &error);
  return made;
}

GDExtensionVariantType Variant::type() const {
  return BURGH_GODOT(VariantGetType, variant_get_type)(get());
}

bool Variant::is_text() const {
  return type() == GDEXTENSION_VARIANT_TYPE_STRING || type() == GDEXTENSION_VARIANT_TYPE_STRING_NAME;
}

std::string Variant::as_text() const {
  const Text text = Text::string("");
  BURGH_GODOT(VariantStringify, variant_stringify)(get(), text.get());
  const auto to_utf8 = BURGH_GODOT(StringToUtf8Chars, string_to_utf8_chars);
  std::string bytes(to_utf8(text.get(), nullptr, 0), '\0');
  to_utf8(text.get(), bytes.data(), static_cast<GDExtensionInt>(bytes.size()));
  return bytes;
}

std::string Variant::as_bytes() const {
  std::string bytes(size(), '\0');
  auto packed = as<Packed>(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
  if (!bytes.empty()) {
    const auto first = BURGH_GODOT(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const);
    std::memcpy(bytes.data(), first(&packed, 0), bytes.size());
  }
  destroy(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, &packed);
  return bytes;
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments, bool* called) const {
  std::vector<GDExtensionConstVariantPtr> pointers;
  for (const Variant& argument : arguments) pointers.push_back(argument.get());
  Variant result;
  GDExtensionCallError error{};
  BURGH_GODOT(VariantCall, variant_call)
  (get(), Text::name(method).get(), pointers.data(), static_cast<GDExtensionInt>(pointers.size()), result.get(),
   &error);
  if (called != nullptr) *called = error.error == GDEXTENSION_CALL_OK;
  return result;
}

Variant Variant::item(std::int64_t index) const {
  Variant found;
  GDExtensionBool valid = 0, beyond = 0;
  BURGH_GODOT(VariantGetIndexed, variant_get_indexed)(get(), index, found.get(), &valid, &beyond);
  return found;
}

void Variant::set(std::string_view key, const Variant& value) {
  GDExtensionBool valid = 0;
  BURGH_GODOT(VariantSetKeyed, variant_set_keyed)(get(), string(key).get(), value.get(), &valid);
}

}  // namespace burgh::godot
