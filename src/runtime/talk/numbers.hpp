#pragma once

// Numbers in words' company. A language is a tag such as `en` or `pt-BR`.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace burgh {

void append_number(std::string& text, double number);
/// `3rd`, `3.` or `3e`. A fraction is written plainly.
void append_ordinal(std::string& text, double number, std::string_view language);

/// How many forms a counted noun has.
[[nodiscard]] std::size_t count_plural_forms(std::string_view language);
/// The same rule as a PO file's header gives it.
[[nodiscard]] std::string_view gettext_plural_forms(std::string_view language);
/// Which of them goes with the number, in gettext's order.
[[nodiscard]] std::size_t plural_form(double number, std::string_view language);

/// The finite number that the whole text spells, if it does.
[[nodiscard]] std::optional<double> spelt_number(std::string_view text);

}  // namespace burgh
