#include "authoring/words/bake_names.hpp"

#include <algorithm>
#include <map>

#include "authoring/words/common_words.hpp"
#include "runtime/pack/town_records.hpp"
#include "runtime/talk/clean.hpp"
#include "runtime/talk/stock_words.hpp"

namespace burgh {
namespace {

/// Where one name could mean several things, it means those of the earliest rank.
enum class Rank { kName, kJob, kId, kPartOfPerson, kPartOfJob, kPartOfPlace };

/// A crowd made by `count` is known by its first few, which keeps a million of them out of the index.
constexpr std::size_t kMostOfACrowd = 64;

struct Meaning {
  Rank rank = Rank::kName;
  std::vector<Namesake> namesakes;
  bool is_weak = false;
};

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != text.npos;
}

class NameIndex {
 public:
  NameIndex(const StockPhrases& stock, WordBaker& baker) : stock_(&stock), baker_(&baker) {}

  /// The whole name, and each word of it that says something.
  void add_with_parts(std::string_view written, Rank rank, Rank part_rank, Namesake who) {
    const std::string name = clean(written);
    baker_->know(name);
    add(name, rank, who);
    std::string_view rest = name;
    while (rest.find(' ') != rest.npos && is_filler(rest.substr(0, rest.find(' '))))
      rest.remove_prefix(rest.find(' ') + 1);
    if (rest.size() > 2) add(rest, rank, who);
    // The parts are those that were written apart, so that a script without spaces has some too.
    for (std::size_t start = 0; start < written.size();) {
      std::size_t end = written.size();
      for (const std::string_view gap : {" ", "　", "・"}) end = std::min(end, written.find(gap, start));
      const std::string part = clean(written.substr(start, end - start));
      if (part.size() > 1 && !has_digit(part) && !is_filler(part)) add(part, part_rank, who);
      start = end + (end < written.size() && written[end] != ' ' ? 3 : 1);
    }
  }

  void add_id(std::string_view id, Namesake who) {
    if (has_digit(id)) return;
    const std::string name = clean(id);
    baker_->know(name);
    add(name, Rank::kId, who);
  }

  Vocabulary bake(std::string_view language, PackBuilder& builder) {
    each_common_word(language, [&](std::string_view word) {
      const auto found = meanings_.find(word);
      if (found != meanings_.end()) found->second.is_weak = found->second.rank >= Rank::kPartOfPerson;
    });
    std::vector<NewPhrase> phrases;
    phrases.reserve(meanings_.size());
    for (const auto& [name, meaning] : meanings_) {
      const Namesake first = meaning.namesakes.front();
      std::uint32_t value = first.resident ? first.resident.number : first.place.number | Lexicon::kNamesPlace;
      if (meaning.namesakes.size() > 1) {
        value = builder.add(SharedName{builder.add_all(meaning.namesakes)}).number | Lexicon::kNamesSeveral;
      }
      // "Where are the guards" asks after a guard, but nobody asks after "the Odiles".
      const bool has_stems = (meaning.rank == Rank::kJob || first.place) && !has_digit(name);
      phrases.push_back({name, value | (meaning.is_weak ? Lexicon::kWeakName : 0), has_stems, true, !!first.place});
    }
    return baker_->add(phrases);
  }

 private:
  [[nodiscard]] bool is_filler(std::string_view word) const {
    const auto found = stock_->find(word);
    return found != stock_->end() && (found->second & Stock::kFiller) != 0;
  }

  void add(std::string_view name, Rank rank, Namesake who) {
    if (name.empty()) return;
    Meaning& meaning = meanings_.try_emplace(std::string(name), Meaning{rank}).first->second;
    if (rank < meaning.rank) meaning = {rank};
    const Namesake last = meaning.namesakes.empty() ? Namesake{} : meaning.namesakes.back();
    if (rank == meaning.rank && (last.resident != who.resident || last.place != who.place))
      meaning.namesakes.push_back(who);
  }

  const StockPhrases* stock_;
  WordBaker* baker_;
  std::map<std::string, Meaning, std::less<>> meanings_;
};

}  // namespace

Vocabulary bake_names(const Pack& town, const TranslatedWords& words, WordBaker& baker, PackBuilder& builder) {
  NameIndex index(words.stock, baker);
  const auto add = [&](Str source, const auto& translated, Rank rank, Rank part_rank, Namesake who) {
    index.add_with_parts(town[source], rank, part_rank, who);
    for (auto at = translated.first; at != translated.second; ++at)
      index.add_with_parts(at->second, rank, part_rank, who);
  };
  Ref<Persona> crowd;
  std::size_t crowd_size = 0;
  for (const Resident& resident : town.all<Resident>()) {
    crowd_size = resident.persona == crowd ? crowd_size + 1 : 1;
    crowd = resident.persona;
    if (crowd_size > kMostOfACrowd) continue;
    const Persona& persona = town[resident.persona];
    if ((persona.flags & Persona::kHidden) != 0) {
      // Her name is still no typo for someone else's.
      baker.know(clean(town[resident.name]));
      continue;
    }
    const Namesake who{.resident = town.ref(resident)};
    add(resident.name, words.names.equal_range(resident.persona), Rank::kName, Rank::kPartOfPerson, who);
    add(persona.job, words.jobs.equal_range(resident.persona), Rank::kJob, Rank::kPartOfJob, who);
    index.add_id(town[persona.id], who);
  }
  for (const Place& place : town.all<Place>()) {
    if (place.id.empty()) continue;
    add(place.name, words.places.equal_range(town.ref(place)), Rank::kName, Rank::kPartOfPlace,
        {.place = town.ref(place)});
    index.add_id(town[place.id], {.place = town.ref(place)});
  }
  return index.bake(words.language, builder);
}

}  // namespace burgh
