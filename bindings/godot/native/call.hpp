// One call of the C API from a script: its arguments to C, and its result back.
#pragma once

#include <deque>
#include <optional>
#include <stdexcept>
#include <vector>

#include "api.hpp"
#include "variant.hpp"

namespace burgh::godot {

struct Failure : std::runtime_error {
  Failure(burgh_result why, const std::string& message) : std::runtime_error(message), result(why) {}
  burgh_result result;
};

/// Throws Failure, as all of Call does.
void check(burgh_context* context, burgh_result result);
/// A member of the struct at `owner`, as a script has it.
Variant read_member(const Member& member, const char* owner, std::size_t filled = 0, const char* text = nullptr);

class Call {
 public:
  Call(burgh_context* context, burgh_world world) : context_(context), world_(world) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  /// Gives true for a method with no result.
  Variant run(const Method& method, std::span<const GDExtensionConstVariantPtr> arguments);
  /// From a PackedByteArray or the path of a file. It stays open as long as the call.
  burgh_pack open_pack(const Variant& source);

 private:
  char* take(std::size_t size);
  const char* keep(std::string text);
  std::size_t write_member(const Member& member, const Variant& value, char* owner, const std::string& name);
  void write_value(const Member& member, const Variant& value, char* target, const std::string& name);
  void write_struct(const Layout& layout, const Variant& value, char* target, const std::string& name);
  burgh_spot spot_of(const Variant& value, const std::string& name);
  const char* string_of(const Variant& value, const std::string& name);
  static double ask_game(void* user, const char* player, const char* name);

  burgh_context* context_;
  burgh_world world_;
  burgh_pack pack_{};
  std::deque<std::vector<char>> memory_;
  std::deque<std::string> texts_;
  std::optional<Variant> game_value_;
  bool game_value_failed_ = false;
};

}  // namespace burgh::godot
