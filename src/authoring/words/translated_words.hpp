#pragma once

#include <map>
#include <string>
#include <vector>

#include "authoring/words/stock_phrases.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

/// What a player of another language can type, beside the source's keywords and names.
struct TranslatedWords {
  std::string language;  ///< Without its region.
  StockPhrases stock;
  std::vector<std::string> dialogue;                        ///< All that is said in it, cleaned.
  std::map<Ref<Topic>, std::vector<std::string>> keywords;  ///< Cleaned.
  std::multimap<Ref<Persona>, std::string> names;
  std::multimap<Ref<Persona>, std::string> jobs;
  std::multimap<Ref<Place>, std::string> places;
};

}  // namespace burgh
