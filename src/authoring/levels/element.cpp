#include "authoring/levels/element.hpp"

#include <algorithm>
#include <cmath>

namespace burgh::levels {

std::string_view Element::text(std::string_view name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::string_view() : found->second;
}

double Element::number(std::string_view name, double absent) const {
  if (!has(name)) return absent;
  const std::optional<double> value = to_number(trimmed(text(name)));
  if (!value) refuse(kBadFile, where, "`{}` must be a number, not \"{}\"", name, excerpt(text(name)));
  return *value;
}

int Element::whole(std::string_view name, int least, int most) const {
  if (!has(name)) refuse(kBadFile, where, "`{}` is missing", name);
  const double value = number(name);
  if (value < least || value > most || value != std::floor(value)) {
    refuse(kBadFile, where, "`{}` must be a whole number from {} to {}, not {}", name, least, most, value);
  }
  return static_cast<int>(value);
}

std::vector<const Element*> Element::all(std::string_view child_key) const {
  std::vector<const Element*> found;
  for (const Element& child : children) {
    if (child.key == child_key) found.push_back(&child);
  }
  return found;
}

const Element* Element::first(std::string_view child_key) const {
  const auto found = std::ranges::find(children, child_key, &Element::key);
  return found == children.end() ? nullptr : &*found;
}

}  // namespace burgh::levels
