#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"
#include "runtime/pack/gate_records.hpp"
#include "runtime/pack/pack_builder.hpp"

namespace burgh {

class GateWords;

/// The plan is the same for every player, so only a gate in talk may read a player or a speaker.
enum class GateUse { kPlan, kTalk };

/// A name in a gate that can be checked only when more of the town is known.
struct GateMention {
  Ref<GateTerm> term;
  GateTerm::Kind kind = GateTerm::Kind::kFlag;  ///< `kPresent`, `kFlag` or `kHeard`.
  std::string name;
  Location where;
};

/// A gate that compiled, and where its text starts.
struct WrittenGate {
  Gate gate;
  GateUse use = GateUse::kTalk;
  Location where;
};

enum class Expected { kResident, kPlace, kResidentOrPlace };

/// Compiles every gate of one town.
class GateCompiler {
 public:
  /// The builder already holds the facts and the calendar. Residents may come later.
  GateCompiler(PackBuilder& builder, Diagnostics& diagnostics);
  ~GateCompiler();

  /// `where` is the first letter of `text`. A faulty gate is reported, and comes back empty.
  [[nodiscard]] Gate compile_gate(std::string_view text, const Location& where, GateUse use);

  /// Has `link_residents` check an id that stands outside any gate.
  void expect(Expected what, std::string id, const Location& where);

  /// Resolves each `present ID`. Call it after the last gate, when the builder holds the named residents.
  void link_residents();

  [[nodiscard]] std::span<const GateMention> mentions() const { return mentions_; }
  [[nodiscard]] std::span<const WrittenGate> written() const { return written_; }
  [[nodiscard]] const GateWords& words() const { return *words_; }

 private:
  struct Expectation {
    Expected what;
    std::string id;
    Location where;
  };

  PackBuilder* builder_;
  Diagnostics* diagnostics_;
  std::unique_ptr<GateWords> words_;
  std::vector<GateMention> mentions_;
  std::vector<WrittenGate> written_;
  std::vector<Expectation> expectations_;
};

}  // namespace burgh
