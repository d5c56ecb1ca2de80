#include "authoring/talk/talk_syntax.hpp"

#include <algorithm>
#include <array>

#include "authoring/source/typography.hpp"
#include "runtime/talk/clean.hpp"

namespace burgh {
namespace {

constexpr std::array<std::string_view, 6> kCommas{",", ";", "\uFF0C", "\uFF1B", "\u3001", "\u060C"};

/// The size of the one that the text starts with, or 0.
std::size_t starts_with_any(std::string_view text, std::span<const std::string_view> signs) {
  const auto found = std::ranges::find_if(signs, [&](std::string_view sign) { return text.starts_with(sign); });
  return found != signs.end() ? found->size() : 0;
}

}  // namespace

Location Snippet::locate(std::size_t offset) const {
  return {where.file, where.line,
          where.column + static_cast<int>(count_letters(std::string_view(text).substr(0, offset)))};
}

Snippet Snippet::part(std::size_t offset, std::size_t size) const {
  const std::string_view kept = without_spaces(std::string_view(text).substr(std::min(offset, text.size()), size));
  return {std::string(kept), locate(kept.data() - text.data())};
}

std::vector<Snippet> Snippet::items(Quotes quotes) const {
  std::vector<Snippet> items;
  const std::string_view all = text;
  Snippet rest{"", where};
  for (std::size_t start = 0, at = 0; at <= all.size(); ++at) {
    // A single quote inside a word is an apostrophe.
    const bool may_quote = at == start || all[at - 1] == ' ' || all.substr(at).starts_with('"');
    if (quotes == Quotes::kHold && may_quote) at += quotation_at(all.substr(at)).size;
    const std::size_t comma = starts_with_any(all.substr(at), kCommas);
    if (comma == 0 && at < all.size()) continue;
    rest.text = all.substr(start, at + comma - start);
    if (Snippet item = rest.part(0, at - start); !item.text.empty()) items.push_back(std::move(item));
    rest.where = rest.locate(rest.text.size());
    if (comma == 0) break;
    start = at + comma;
    at = start - 1;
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
