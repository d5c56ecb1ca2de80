#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/source/diagnostics.hpp"

namespace burgh::yaml {

/// One node of a file, with aliases and merge keys resolved. A scalar stays text until a reader asks for a type, so
/// `no` and `6:00` mean what their key needs.
struct Node {
  enum class Kind { kNull, kScalar, kList, kMap };
  struct Member {
    const Node* key = nullptr;
    const Node* value = nullptr;
  };

  Kind kind = Kind::kNull;
  int line = 1;
  int column = 1;
  const std::string* file = nullptr;
  bool is_quoted = false;
  mutable bool is_unknown = false;  ///< Of a key: a reader has reported it.
  std::string text;                 ///< Of a scalar.
  std::vector<const Node*> items;
  std::vector<Member> members;  ///< In the file's order. The keys are scalars in NFC, and differ.

  [[nodiscard]] Location where() const { return {*file, line, column}; }
};

/// Owns the nodes of one file.
struct File {
  std::string name;
  std::deque<Node> nodes;
  std::vector<const Node*> documents;  ///< Those that are not empty.
};

/// Parses clean UTF-8. Gives nothing when the text is not YAML; after lesser faults, such as a duplicate key, it
/// gives the rest.
[[nodiscard]] std::unique_ptr<File> parse(std::string_view written, std::string name, Diagnostics& diagnostics);

/// Reads a file as `read_source` does, and parses it.
[[nodiscard]] std::unique_ptr<File> load(const std::filesystem::path& path, Diagnostics& diagnostics);

/// The text in Unicode's composed form (NFC), so that a name from a macOS folder equals the same name typed.
[[nodiscard]] std::string composed(std::string_view text);

}  // namespace burgh::yaml
