#include <array>
#include <string>

#include <gtest/gtest.h>

#include "authoring/yaml/value.hpp"

namespace burgh::yaml {
namespace {

struct Parsed {
  explicit Parsed(const std::string& text) : file(parse(text, "f", diagnostics)) {}

  Value root() { return {*file->documents.at(0), "file", diagnostics}; }
  Value operator[](std::string_view key) { return root()[key]; }

  /// `line:column code` for each diagnostic.
  [[nodiscard]] std::string faults() const {
    std::string text;
    for (const Diagnostic& d : diagnostics.sorted())
      text += (text.empty() ? "" : ", ") + std::to_string(d.where.line) + ':' + std::to_string(d.where.column) + ' ' +
              d.code;
    return text;
  }
  [[nodiscard]] std::string message() const { return diagnostics.sorted().at(0).message; }

  Diagnostics diagnostics;
  std::unique_ptr<File> file;
};

TEST(Yaml, ScalarsAreReadAsTheirKeysNeed) {
  Parsed yaml("a: no\nb: 6:00\nc: '12'\nd: 007\ne: 1e3\nnull: 1");
  EXPECT_EQ(yaml["a"].text(), "no");
  EXPECT_EQ(yaml["a"].boolean(), false);
  EXPECT_EQ(yaml["b"].time_of_day(), 6 * kTownHourMs);
  EXPECT_EQ(yaml["c"].integer(0, 20), 12);
  EXPECT_EQ(yaml["d"].text(), "007");
  EXPECT_EQ(yaml["e"].integer(0, 1000), 1000);
  EXPECT_EQ(yaml["null"].integer(0, 1), 1);
  EXPECT_EQ(yaml.faults(), "");
}

TEST(Yaml, WhatIsLeftOutIsNoFault) {
  Parsed yaml("a:\nb: ~");
  EXPECT_TRUE(yaml["a"].written());
  EXPECT_EQ(yaml["a"].where().line, 1);
  EXPECT_FALSE(yaml["a"].number(0, 1));
  EXPECT_FALSE(yaml["b"].text());
  EXPECT_FALSE(yaml["c"]["d"].boolean());
  EXPECT_EQ(yaml.faults(), "");
}

TEST(Yaml, RefusesWhatIsNotQuiteANumber) {
  for (const std::string text : {"1,5", "1.4 m/s", ".nan", "nan", "inf", "1e999", "0x10", "+-1", "''", "[1]"}) {
    Parsed yaml("a: " + text);
    EXPECT_FALSE(yaml["a"].number(-100, 100)) << text;
    EXPECT_EQ(yaml.faults(), "1:4 bad-value") << text;
  }
}

TEST(Yaml, RangesIncludeTheirEnds) {
  Parsed yaml("a: 0.2\nb: 8.01\nc: 99999999999999999999\nd: 9007199254740993");
  EXPECT_EQ(yaml["a"].real(0.2, 8), 0.2F);
  EXPECT_FALSE(yaml["b"].real(0.2, 8));
  EXPECT_FALSE(yaml["c"].integer(0, INT64_MAX));
  EXPECT_EQ(yaml["d"].integer(0, INT64_MAX), 9007199254740993);
  EXPECT_EQ(yaml.faults(), "2:4 out-of-range, 3:4 out-of-range");
  EXPECT_EQ(yaml.message(), "`b` is from 0.2 to 8, not 8.01");
}

TEST(Yaml, UnknownKeysGetAHintAndColumnsCountLetters) {
  Parsed yaml("\n{name: Жанна, plcae: x}");
  EXPECT_TRUE(yaml.root().expect_map(std::array<std::string_view, 2>{"name", "place"}));
  EXPECT_FALSE(yaml.root().required("place"));
  EXPECT_EQ(yaml.faults(), "2:15 unknown-key");
  EXPECT_EQ(yaml.message(), "unknown key \"plcae\"; did you mean \"place\"?");
}

TEST(Yaml, DuplicateKeysAreFoundHoweverTheyAreSpelt) {
  Parsed yaml("a: 1\n'a': 2\ncaf\u00e9: 1\ncafe\u0301: 2");
  EXPECT_EQ(yaml.faults(), "2:1 duplicate-key, 4:1 duplicate-key");
  EXPECT_EQ(yaml["a"].text(), "1");
}

TEST(Yaml, OwnKeysBeatMergedOnesAndEarlierMergesBeatLater) {
  Parsed yaml("x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: {<<: [*x, *y], a: 3}");
  EXPECT_EQ(yaml["z"]["a"].text(), "3");
  EXPECT_EQ(yaml["z"]["b"].text(), "1");
  EXPECT_EQ(yaml["z"]["c"].text(), "2");
  EXPECT_EQ(yaml.faults(), "");
}

TEST(Yaml, KeepsEveryDocumentThatIsNotEmpty) {
  EXPECT_EQ(Parsed("---\na: 1\n---\n# nothing\n---\nb: 2\n...\n").file->documents.size(), 2U);
  EXPECT_TRUE(Parsed("# only this\n").file->documents.empty());
}

TEST(Yaml, RefusesAliasBombsAndDeepNesting) {
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 80; ++i) {
    const std::string before = "*a" + std::to_string(i - 1);
    bomb.append("a").append(std::to_string(i)).append(": &a").append(std::to_string(i));
    bomb.append(" [").append(before).append(", ").append(before).append("]\n");
  }
  for (const std::string& text : {bomb, std::string(20'000, '[') + std::string(20'000, ']')}) {
    const Parsed yaml(text);
    EXPECT_EQ(yaml.file, nullptr);
    EXPECT_TRUE(yaml.faults().ends_with("too-big")) << yaml.faults();
  }
}

TEST(Yaml, NoBreakSpacesIndentButStayInText) {
  Parsed yaml("a:\n\u00A0\u00A0b:\u00A0Old\u00A0Tom");
  EXPECT_EQ(yaml["a"]["b"].text(), "Old\u00A0Tom");
}

TEST(Yaml, NamesTheSlip) {
  for (const auto& [text, says] : {std::pair{"a:\n\tb: 1", "tab"},
                                   {"```yaml\na: 1\n```", "```"},
                                   {"a: 'b\nc: 1\n", "quote"},
                                   {"a: Tom: the elder", "quote text"},
                                   {"a: [1, 2\nb: 3", "never closed"},
                                   {"a:\n    b: 1\n  c: 2", "line up"}}) {
    EXPECT_NE(Parsed(text).message().find(says), std::string::npos) << Parsed(text).message();
  }
}

TEST(Yaml, RefusesBrokenText) {
  for (const std::string text :
       {",", "a: 1\n---\n, b", "a: \"open\nb: 2\n", "a: 'open\nb: 2\n\n", "a: [1, 2\nb: 3", "a: &a [*a]", "a: *nobody",
        "a:\n\tb: 1", "if: !rain", "[a]: 1", "a: {<<: 1}", "a: b: c"}) {
    const std::string faults = Parsed(text).faults();
    EXPECT_TRUE(faults.ends_with("bad-yaml")) << text << " gave " << faults;
  }
}

}  // namespace
}  // namespace burgh::yaml
