#pragma once

// What a harness is, and what they all share. docs/fuzzing.md describes each.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/core/hash.hpp"

namespace burgh::fuzz {

class Harness {
 public:
  virtual ~Harness() = default;

  [[nodiscard]] virtual std::vector<std::string> seeds() = 0;
  /// Aborts if the input shows a fault.
  virtual void run(std::string_view input) = 0;
  /// By default, as `mutate_text`.
  virtual void mutate(std::string& input, Random& random);
};

Harness& gates_harness();
Harness& levels_harness();
Harness& pack_harness();
Harness& po_harness();
Harness& requests_harness();
Harness& save_harness();
Harness& talk_harness();
Harness& town_harness();

/// Aborts with the message unless the promise holds.
void expect(bool holds, std::string_view promise, std::string_view detail = {});

/// Whether to take a slow step that only one input in `share` gets. The same input always gets the same answer, and one
/// that is being replayed always gets it.
[[nodiscard]] bool is_chosen(std::string_view input, unsigned share);

/// One of libFuzzer's own mutations, which draw on the dictionary.
void mutate_bytes(std::string& bytes);
/// The same, or a line dropped, doubled or moved, or a number made extreme.
void mutate_text(std::string& text, Random& random);

template <class Items>
auto& one_of(Items& items, Random& random) {
  return items[static_cast<std::size_t>(random.below(std::ssize(items)))];
}

inline std::span<const std::byte> bytes_of(std::string_view text) {
  return std::as_bytes(std::span(text));
}

inline std::string text_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// An input whose first line says what the rest is, such as a file's name.
struct Labelled {
  explicit Labelled(std::string_view input)
      : label(input.substr(0, input.find('\n'))), content(input.substr(std::min(label.size() + 1, input.size()))) {}

  std::string label;
  std::string content;
};

/// It mutates the content, and keeps the label.
class LabelledHarness : public Harness {
 public:
  void mutate(std::string& input, Random& random) override;
};

}  // namespace burgh::fuzz
