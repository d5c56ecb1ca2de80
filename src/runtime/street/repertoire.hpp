#pragma once

#include <map>
#include <span>
#include <vector>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/street_records.hpp"

namespace burgh::street {

/// Finds a pack's street topics. What it works out for a script, it keeps.
class Repertoire {
 public:
  using List = std::vector<const Patter*>;

  explicit Repertoire(const Pack& pack);

  /// A speaker's barks, hails and reactions: her own, and then those that she includes.
  [[nodiscard]] const List& barks(Ref<Persona> persona) { return of(persona).barks; }
  /// For these two, someone who has none has those of the `neighbour` script.
  [[nodiscard]] const List& greetings(Ref<Persona> persona) { return or_neighbours(&Lists::greetings, persona); }
  [[nodiscard]] const List& chats(Ref<Persona> persona) { return or_neighbours(&Lists::chats, persona); }
  [[nodiscard]] const List& playlets() const { return playlets_; }
  /// Null if the pack has none with this id.
  [[nodiscard]] const Patter* find(std::uint64_t id) const;

 private:
  struct Lists {
    List barks;
    List greetings;
    List chats;
  };

  [[nodiscard]] const Lists& of(Ref<Persona> persona) { return of((*pack_)[persona].talk); }
  [[nodiscard]] const Lists& of(Ref<Script> script);
  [[nodiscard]] const List& or_neighbours(List Lists::*list, Ref<Persona> persona);

  const Pack* pack_;
  List playlets_;
  List by_id_;
  std::map<Ref<Script>, Lists> scripts_;
};

}  // namespace burgh::street
