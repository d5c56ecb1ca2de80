#include "opensim/actors/names.hpp"

#include <algorithm>
#include <cstdlib>

#include <utf8proc.h>

namespace burgh::opensim {
namespace {

std::string folded_name(std::string_view name, int options) {
  std::string mapped;
  if (std::ranges::any_of(name, [](char c) { return (c & 0x80) != 0; })) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD));
    if (size >= 0) name = mapped.assign(reinterpret_cast<const char*>(bytes), size);
    std::free(bytes);
  }
  std::string key;
  for (const char c : name) {
    if (c != ' ' && c != '\t') {
      key += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    } else if (!key.empty() && key.back() != ' ') {
      key += ' ';
    }
  }
  if (key.ends_with(' ')) key.pop_back();
  return key;
}

}  // namespace

std::string name_key(std::string_view name) {
  return folded_name(name, 0);
}

std::string loose_key(std::string_view name) {
  std::string spaced(name);
  std::ranges::replace(spaced, '_', ' ');
  return folded_name(spaced, UTF8PROC_STRIPMARK);
}

std::size_t NameIndex::add(std::string_view name, std::size_t index) {
  std::optional<std::size_t>& loose = loose_.emplace(loose_key(name), index).first->second;
  if (loose != index) loose.reset();
  return exact_.emplace(name_key(name), index).first->second;
}

std::optional<std::size_t> NameIndex::find(std::string_view name) const {
  if (const auto exact = exact_.find(name_key(name)); exact != exact_.end()) return exact->second;
  const auto loose = loose_.find(loose_key(name));
  return loose == loose_.end() ? std::nullopt : loose->second;
}

}  // namespace burgh::opensim
