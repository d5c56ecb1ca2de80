#pragma once

#include <span>
#include <string>
#include <string_view>

#include "runtime/pack/pack.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh {

// The keys of the cues that Burgh opens itself.
inline constexpr std::string_view kHelloKey = "@hello";
inline constexpr std::string_view kGoodbyeKey = "@goodbye";
inline constexpr std::string_view kUnknownKey = "@unknown";
inline constexpr std::string_view kNotYetKey = "@not_yet";
inline constexpr std::string_view kHintKey = "@hint";
inline constexpr std::string_view kChatterKey = "@chatter";
inline constexpr std::string_view kConfirmedKey = "@confirmed";
inline constexpr std::string_view kDeclinedKey = "@declined";

/// The key of `== question? words`.
[[nodiscard]] std::string response_key(std::string_view question, std::string_view words);

/// A script together with all that it includes. With no script, it has no topics.
class ScriptView {
 public:
  ScriptView(const Pack& pack, Ref<Script> script)
      : pack_(&pack), script_(&pack[script]), layers_(pack[script_->layers]) {}

  [[nodiscard]] const Script& own() const { return *script_; }
  [[nodiscard]] std::span<const ScriptLayer> layers() const { return layers_; }

  /// The topic with this key in the earliest layer, or none.
  [[nodiscard]] Ref<Topic> find(std::string_view key) const { return find_in(&Script::keys, key); }
  /// The topic that has just these cleaned words as a keyword, or none.
  [[nodiscard]] Ref<Topic> find_typed(std::string_view words) const;
  /// The same for what a link teaches, which may also be the key of a topic that is named by a wildcard.
  [[nodiscard]] Ref<Topic> find_learned(std::string_view words) const;
  /// The topic itself, or the one that replaces it in an earlier layer.
  [[nodiscard]] Ref<Topic> winner(Ref<Topic> topic) const;
  /// What listens for the question in one layer; it is empty if nothing does.
  [[nodiscard]] const Question& question(ScriptLayer layer, std::string_view id) const;

 private:
  [[nodiscard]] Ref<Topic> find_in(Ref<KeywordSet> Script::*set, std::string_view words) const;

  const Pack* pack_;
  const Script* script_;
  std::span<const ScriptLayer> layers_;
};

}  // namespace burgh
