// As much of Godot's values as the extension needs, over the C interface.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace burgh::godot {

void use_interface(GDExtensionInterfaceGetProcAddress find);
GDExtensionInterfaceFunctionPtr interface_function(const char* name);

// A function of the interface, such as BURGH_GODOT(PrintError, print_error).
#define BURGH_GODOT(Type, name)                                                                         \
  ([] {                                                                                                 \
    static const auto kFound = reinterpret_cast<GDExtensionInterface##Type>(interface_function(#name)); \
    return kFound;                                                                                      \
  }())

/// A String or a StringName.
class Text {
 public:
  static Text string(std::string_view text) { return {GDEXTENSION_VARIANT_TYPE_STRING, text}; }
  static Text name(std::string_view text) { return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, text}; }
  Text(GDExtensionVariantType type, std::string_view text);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text();
  [[nodiscard]] void* get() const { return static_cast<void*>(&opaque_); }

 private:
  GDExtensionVariantType type_;
  mutable void* opaque_ = nullptr;
};

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) : Variant(other.get()) {}
  explicit Variant(GDExtensionConstVariantPtr other);
  Variant& operator=(const Variant&) = delete;
  ~Variant();

  /// `value` is as Godot keeps that type: a bool, an int64_t, a double or three floats.
  template <class T>
  static Variant of(GDExtensionVariantType type, T value) {
    return wrap(type, &value);
  }
  static Variant integer(std::int64_t value) { return of(GDEXTENSION_VARIANT_TYPE_INT, value); }
  static Variant boolean(bool value) { return of(GDEXTENSION_VARIANT_TYPE_BOOL, value); }
  static Variant string(std::string_view text);
  static Variant bytes(std::string_view bytes);
  static Variant empty(GDExtensionVariantType type);

  [[nodiscard]] GDExtensionVariantType type() const;
  [[nodiscard]] bool is_null() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }
  [[nodiscard]] bool is_text() const;
  template <class T>
  [[nodiscard]] T as(GDExtensionVariantType type) const {
    T value{};
    BURGH_GODOT(GetVariantToTypeConstructor, get_variant_to_type_constructor)(type)(&value, get());
    return value;
  }
  [[nodiscard]] std::int64_t as_integer() const { return as<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT); }
  /// Any value as UTF-8, as `str` gives it.
  [[nodiscard]] std::string as_text() const;
  [[nodiscard]] std::string as_bytes() const;

  /// Gives null, and clears `called`, if the call cannot be made.
  Variant call(const char* method, std::initializer_list<Variant> arguments = {}, bool* called = nullptr) const;
  [[nodiscard]] std::int64_t size() const { return call("size").as_integer(); }
  [[nodiscard]] Variant item(std::int64_t index) const;
  /// Null for a key that the dictionary lacks.
  [[nodiscard]] Variant at(const Variant& key) const { return call("get", {key}); }
  void set(std::string_view key, const Variant& value);

  [[nodiscard]] void* get() const { return opaque_.data(); }

 private:
  static Variant wrap(GDExtensionVariantType type, void* value);

  // All zeros is null.
  mutable std::array<std::uint64_t, 3> opaque_{};
};

}  // namespace burgh::godot
