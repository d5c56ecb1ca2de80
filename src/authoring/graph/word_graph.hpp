#pragma once

// Who teaches which word, and who sets which flag. Every name is a view of the pack.

#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/town_records.hpp"

namespace burgh {

struct Topic;

/// A word, a flag or a fact, between the topics that give it and those that take it.
struct Junction {
  std::set<Ref<Topic>> givers;  ///< They teach the word, or change the flag.
  std::set<Ref<Topic>> takers;  ///< They answer the word, or read the flag.
};

struct WordGraph {
  using Junctions = std::map<std::string_view, Junction>;

  /// The topics that someone can say, each with its file. One that every speaker replaces is left out.
  std::map<Ref<Topic>, Ref<Script>> topics;
  /// By file: the characters who have it, or include it.
  std::map<Ref<Script>, std::vector<Ref<Persona>>> speakers;
  Junctions words;  ///< By keyword: those that a link teaches.
  Junctions flags;
  Junctions facts;                                    ///< Those that an answer sets.
  std::set<std::pair<Ref<Topic>, Ref<Topic>>> steps;  ///< By `goto`, `declined` or a question.
};

/// Those on the roster are an owner's guests and no part of the story, so they are left out, but for `guest`.
[[nodiscard]] WordGraph build_word_graph(const Pack& pack, Ref<Persona> guest = {});

/// The words and flags that these topics give or take, with the topics at their other ends.
[[nodiscard]] WordGraph graph_around(const WordGraph& whole, const std::set<Ref<Topic>>& centre);

/// The topics that a character has.
[[nodiscard]] std::set<Ref<Topic>> topics_of(const Pack& pack, Ref<Persona> character);

}  // namespace burgh
