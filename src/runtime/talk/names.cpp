#include "runtime/talk/names.hpp"

#include "runtime/pack/town_records.hpp"

namespace burgh {
namespace {

constexpr std::uint32_t kAround = Stock::kFiller | Stock::kHello | Stock::kWhere;

/// Whether the line asks after the name that stands in these words.
bool is_asked(const Reading& reading, Stretch words, std::uint32_t name) {
  // "Hello" stays a greeting, and "where" a question, whatever people are called.
  if (reading.is_all(words, Stock::kCourtesy | Stock::kWhere)) return false;
  const bool ends_line = reading.is_all({words.end(), reading.size() - words.end()}, kAround);
  if (ends_line && reading.is_all({0, words.first}, kAround)) return true;
  if (!reading.has(Stock::kWhere) || reading.is_all(words, kAround)) return false;
  if ((name & Lexicon::kWeakName) == 0) return true;
  // "Where is the old mine" does not ask after Old Wick.
  const std::size_t after = reading.first_stock(Stock::kWhere).words.end();
  return ends_line && after <= words.first && reading.is_all({after, words.first - after}, kAround);
}

/// A line of many other words is no bare name, which spares most lines the search.
bool may_ask(const Reading& reading) {
  if (reading.has(Stock::kWhere)) return true;
  constexpr std::size_t kMostTypoWords = 4;
  std::size_t count = 0;
  for (std::size_t at = 0; at < reading.size(); ++at) count += (reading.stock(at).meanings & kAround) == 0 ? 1 : 0;
  return count <= kMostTypoWords;
}

}  // namespace

std::uint32_t find_name(const Pack& pack, const Reading& reading, std::span<const std::uint64_t> words) {
  std::uint32_t best = 0;
  std::size_t most_letters = 0;
  find_phrases(pack[reading.lexicon().names.phrases], words, [&](Stretch found, std::uint32_t name) {
    if (reading.letters(found) <= most_letters || !is_asked(reading, found, name)) return;
    best = name;
    most_letters = reading.letters(found);
  });
  return best;
}

TypoHit find_misspelt_name(Reading& reading, std::uint32_t most_edits) {
  TypoHit best;
  if (!may_ask(reading)) return best;
  for (const TypoHit& hit : reading.find_typos(reading.lexicon().names, most_edits)) {
    if ((best.value == 0 || hit.beats(best)) && is_asked(reading, hit.words, hit.value)) best = hit;
  }
  return best;
}

std::span<const Namesake> namesakes_of(const Pack& pack, std::uint32_t name, Namesake& only) {
  const std::uint32_t number = name & (Lexicon::kNamesPlace - 1);
  if ((name & Lexicon::kNamesSeveral) != 0) return pack[pack[Ref<SharedName>{number}].namesakes];
  only = (name & Lexicon::kNamesPlace) != 0 ? Namesake{.place = {number}} : Namesake{.resident = {number}};
  const std::size_t count = only.place ? pack.all<Place>().size() : pack.all<Resident>().size();
  return {&only, number == 0 || number > count ? 0U : 1U};
}

}  // namespace burgh
