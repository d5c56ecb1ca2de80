#pragma once

// Lines that ask where someone or something is.

#include <span>

#include "runtime/talk/reading.hpp"

namespace burgh {

/// The name that the line asks after, as a value of the lexicon's `names`; zero when it asks after none. It asks when
/// it has a "where", or is only a name.
[[nodiscard]] std::uint32_t find_name(const Pack& pack, const Reading& reading, std::span<const std::uint64_t> words);

/// The same through a typo. Its value is zero when there is none.
[[nodiscard]] TypoHit find_misspelt_name(Reading& reading, std::uint32_t most_edits);

/// Whom the name means. Where that is only one, she is put in `only`.
[[nodiscard]] std::span<const Namesake> namesakes_of(const Pack& pack, std::uint32_t name, Namesake& only);

}  // namespace burgh
