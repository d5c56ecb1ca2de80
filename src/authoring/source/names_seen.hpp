#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "authoring/source/location.hpp"

namespace burgh {

/// A name where it is written.
struct NameUse {
  enum class Role { kDefines, kSets, kReads };
  std::string kind;  ///< Such as `place`, `character`, `flag` or `topic`.
  std::string name;  ///< A topic's is a cleaned keyword, or its key.
  Role role = Role::kReads;
  Location where;
  std::string owner;  ///< Of a keyword: the key of its topic. Of a character: the role that is named after her.
};

/// While it lives, it gathers every name that this thread's compiler declares or looks up.
class NamesSeen {
 public:
  explicit NamesSeen(std::vector<NameUse>& uses) : outer_(std::exchange(current_, &uses)) {}
  NamesSeen(const NamesSeen&) = delete;
  NamesSeen& operator=(const NamesSeen&) = delete;
  ~NamesSeen() { current_ = outer_; }

  [[nodiscard]] static bool is_wanted() { return current_ != nullptr; }
  static void note(std::string_view kind, std::string_view name, NameUse::Role role, const Location& where,
                   std::string_view owner = "") {
    if (is_wanted()) current_->push_back({std::string(kind), std::string(name), role, where, std::string(owner)});
  }

 private:
  static inline thread_local std::vector<NameUse>* current_ = nullptr;

  std::vector<NameUse>* outer_;
};

}  // namespace burgh
