#include <string>

#include <gtest/gtest.h>

#include "authoring/source/json_text.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/time_text.hpp"
#include "support/folders.hpp"

namespace burgh {
namespace {

using namespace std::string_literals;

TEST(SourceText, EveryWayOfSavingGivesTheSameText) {
  const testing::TempFolder folder;
  for (const std::string& saved :
       {"a\n\U0001F35E"s, "\xEF\xBB\xBF\x61\r\n\U0001F35E"s, "a\r\U0001F35E"s,
        "\xFF\xFE\x61\0\r\0\n\0\x3C\xD8\x5E\xDF"s, "\xFE\xFF\0a\0\n\xD8\x3C\xDF\x5E"s, "a\0\n\0\x3C\xD8\x5E\xDF"s}) {
    Diagnostics diagnostics;
    EXPECT_EQ(read_source(folder.write("file", saved), {}, diagnostics), "a\n\U0001F35E");
  }
}

TEST(SourceText, AnotherEncodingIsAnErrorAtItsFirstStrangeLetter) {
  const testing::TempFolder folder;
  Diagnostics diagnostics;
  EXPECT_FALSE(read_source(folder.write("file", "one\ncaf\xE9 two"), {}, diagnostics));
  const Diagnostic fault = diagnostics.sorted().at(0);
  EXPECT_EQ(fault.code, "bad-encoding");
  EXPECT_EQ(fault.where.line, 2);
  EXPECT_EQ(fault.where.column, 4);
}

TEST(SourceText, NewTextIsSavedAsTheOldWas) {
  EXPECT_EQ(saved_like("", "\u00E9\nb"), "\u00E9\nb");
  EXPECT_EQ(saved_like("\uFEFFx\r\ny", "a\nb\r\n"), "\uFEFFa\r\nb\r\n");
  EXPECT_EQ(saved_like("x\ry", "a\nb"), "a\rb");
  EXPECT_EQ(saved_like("\xFF\xFEx\0\r\0\n\0"s, "\u00E9\n"), "\xFF\xFE\xE9\0\r\0\n\0"s);
  EXPECT_EQ(saved_like("\0x\0\n"s, "a\n"), "\0a\0\n"s);
}

TEST(JsonText, LosesOnlyCommentsAndTrailingCommas) {
  EXPECT_EQ(plain_json("[1, /* \u00E9\n*/ \"//,]\\\"\",\u00A0// b\n]"), "[1,     \n   \"//,]\\\"\"      \n]");
  for (const char* faulty : {"[,]", "[1,,]", "{\"a\":,}", "[1 /* open"}) EXPECT_EQ(plain_json(faulty), faulty);
}

TEST(TimeText, ReadsTimesAsPeopleWriteThem) {
  for (const char* text : {"18:00", "18:00:00", "6pm", " 6 PM ", "6:00 p.m.", "06:00\u202FPM"}) {
    EXPECT_EQ(parse_time_of_day(text), 18 * kTownHourMs) << text;
  }
  EXPECT_EQ(parse_time_of_day("6:00:30"), 6 * kTownHourMs + 30'000);
  EXPECT_EQ(parse_time_of_day("12am"), 0);
  EXPECT_EQ(parse_time_of_day("12pm"), 12 * kTownHourMs);
  EXPECT_EQ(parse_time_of_day("24:00"), kTownDayMs);
  for (const char* text :
       {"", "6", "360", "24:01", "6:60", "6:5", "13pm", "0am", "-1:00", "6:00:", "6:00 x", "6:00:00:00"}) {
    EXPECT_EQ(parse_time_of_day(text), std::nullopt) << text;
  }
  EXPECT_EQ(parse_window("9pm \u2013 24:00").value().to_ms, 0);
  EXPECT_FALSE(parse_window("9pm"));
}

TEST(DidYouMean, OffersOnlyWhatIsNear) {
  const std::vector<std::string> known{"bakery", "radius_m", "пекарня"};
  EXPECT_EQ(did_you_mean("Bakrey", known), "; did you mean \"bakery\"?");
  EXPECT_EQ(did_you_mean("radius", known), "; did you mean \"radius_m\"?");
  EXPECT_EQ(did_you_mean("пикарня", known), "; did you mean \"пекарня\"?");
  EXPECT_EQ(did_you_mean("harbour", known), "");
}

}  // namespace
}  // namespace burgh
