#include "authoring/talk/talk_syntax.hpp"

#include <algorithm>
#include <array>

#include "authoring/gates/gate_tokens.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

constexpr std::array<std::string_view, 8> kSpaces{" ", "\t", "\f", "\u00A0", "\u202F", "\u3000", "\u200B", "\uFEFF"};
constexpr std::array<std::string_view, 5> kCommas{",", ";", "\uFF0C", "\u3001", "\u060C"};

/// The size of the one that the text starts with, or 0.
std::size_t starts_with_any(std::string_view text, std::span<const std::string_view> signs) {
  const auto found = std::ranges::find_if(signs, [&](std::string_view sign) { return text.starts_with(sign); });
  return found != signs.end() ? found->size() : 0;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t size = starts_with_any(text, kSpaces)) text.remove_prefix(size);
  const auto is_last = [&](std::string_view space) { return text.ends_with(space); };
  for (const auto* last = std::ranges::find_if(kSpaces, is_last); last != kSpaces.end();
       last = std::ranges::find_if(kSpaces, is_last)) {
    text.remove_suffix(last->size());
  }
  return text;
}

}  // namespace

Location Snippet::locate(std::size_t offset) const {
  return {where.file, where.line,
          where.column + static_cast<int>(count_letters(std::string_view(text).substr(0, offset)))};
}

Snippet Snippet::part(std::size_t offset, std::size_t size) const {
  const std::string_view kept = trim(std::string_view(text).substr(std::min(offset, text.size()), size));
  return {std::string(kept), locate(kept.data() - text.data())};
}

std::vector<Snippet> Snippet::items(Quotes quotes) const {
  std::vector<Snippet> items;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (quotes == Quotes::kHold) at += quoted_size(std::string_view(text).substr(at));
    const std::size_t comma = starts_with_any(std::string_view(text).substr(at), kCommas);
    if (comma == 0 && at < text.size()) continue;
    if (Snippet item = part(start, at - start); !item.text.empty()) items.push_back(std::move(item));
    start = at + comma;
  }
  return items;
}

const Snippet* find_field(const std::vector<FieldSyntax>& fields, std::string_view key) {
  const auto found = std::ranges::find(fields, key, &FieldSyntax::key);
  return found != fields.end() ? &found->value : nullptr;
}

std::vector<Snippet> field_items(const std::vector<FieldSyntax>& fields, std::string_view key) {
  std::vector<Snippet> items;
  for (const FieldSyntax& field : fields) {
    if (field.key == key) std::ranges::move(field.value.items(), std::back_inserter(items));
  }
  return items;
}

}  // namespace burgh
