#include <array>
#include <cstdint>

#include "harness.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);  // NOLINT

namespace burgh::fuzz {
namespace {

constexpr auto kExtremes = std::to_array<std::string_view>({"0",
                                                            "-0",
                                                            "1",
                                                            "2",
                                                            "-1",
                                                            "0.001",
                                                            "0.5",
                                                            "7",
                                                            "24",
                                                            "33",
                                                            "255",
                                                            "256",
                                                            "65536",
                                                            "1e6",
                                                            "-1e6",
                                                            "1e-30",
                                                            "1e30",
                                                            "1e39",
                                                            "1e308",
                                                            "1e999",
                                                            "nan",
                                                            ".inf",
                                                            "2147483647",
                                                            "2147483648",
                                                            "4294967295",
                                                            "4294967296",
                                                            "320000000000000",
                                                            "-320000000000000",
                                                            "-2147483648",
                                                            "9223372036854775807",
                                                            "-9223372036854775808",
                                                            "18446744073709551615"});

void replace_number(std::string& text, std::size_t from, Random& random) {
  std::size_t first = text.find_first_of("0123456789", from);
  if (first == std::string::npos) return mutate_bytes(text);
  while (first > 0 && text[first - 1] >= '0' && text[first - 1] <= '9') --first;
  text.replace(first, text.find_first_not_of("0123456789.", first) - first, one_of(kExtremes, random));
}

std::size_t line_start(const std::string& text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

}  // namespace

void mutate_bytes(std::string& bytes) {
  constexpr std::size_t kMostGrowth = 256;
  const std::size_t size = bytes.size();
  bytes.resize(size + kMostGrowth);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

void mutate_text(std::string& text, Random& random) {
  const auto anywhere = [&] { return static_cast<std::size_t>(random.below(std::ssize(text) + 1)); };
  const std::size_t at = anywhere();
  const std::size_t start = line_start(text, at);
  std::string line = text.substr(start, text.find('\n', start) - start);
  switch (random.below(10)) {
    case 0:
    case 1:
      return replace_number(text, at, random);
    case 2:
      text.erase(start, line.size() + 1);
      return;
    case 3:
      text.erase(start, line.size() + 1);
      [[fallthrough]];
    case 4:
      text.insert(line_start(text, anywhere()), line + '\n');
      return;
    case 5:
    case 6:
    case 7: {
      // libFuzzer cuts up to half of what it is given, which spoils most of a long file.
      const std::size_t size = line.size();
      mutate_bytes(line);
      text.replace(start, size, line);
      return;
    }
    default:
      return mutate_bytes(text);
  }
}

void Harness::mutate(std::string& input, Random& random) {
  mutate_text(input, random);
}

void LabelledHarness::mutate(std::string& input, Random& random) {
  Labelled file(input);
  mutate_text(file.content, random);
  input = file.label + '\n' + file.content;
}

}  // namespace burgh::fuzz
