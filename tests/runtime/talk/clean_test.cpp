#include "runtime/talk/clean.hpp"

#include <gtest/gtest.h>

namespace burgh {
namespace {

TEST(Clean, FoldsByScript) {
  for (const auto& [line, words] :
       std::initializer_list<std::pair<const char*, const char*>>{{"  Any BREAD, left?!", "any bread left"},
                                                                  {"¿SÍ?", "si"},
                                                                  {"si\u0301", "si"},
                                                                  {"Straße STRAẞE", "strasse strasse"},
                                                                  {"İSTANBUL ılık Işık", "istanbul ilik isik"},
                                                                  {"ＢＲＥＡＤ１！", "bread1"},
                                                                  {"Łódź SØREN Œuf", "lodz soren oeuf"},
                                                                  {"miller’s miller's", "miller s miller s"},
                                                                  {"bre\u00ADad", "bread"},
                                                                  {"ΟΔΌΣ οδός", "οδοσ οδοσ"},
                                                                  {"МОЙ мои Ёж", "мой мои еж"},
                                                                  {"ﾊﾟﾝ、ハン屋", "パ ン ハ ン 屋"},
                                                                  {"rye面包ok", "rye 面 包 ok"},
                                                                  {"किताब", "किताब"},
                                                                  {"น้ำ", "น้ํ า"},
                                                                  {"빵 주세요", "빵 주세요"},
                                                                  {"خُبْز", "خبز"},
                                                                  {"rye🍞\uFE0F", "rye 🍞"},
                                                                  {"rye\xFF\xC3 loaf\xE2\x82", "rye loaf"},
                                                                  {"\u0301...", ""},
                                                                  {"", ""}}) {
    EXPECT_EQ(clean(line), words);
  }
}

TEST(Clean, TreatsAsciiAlikeOnBothPaths) {
  for (int letter = 0; letter < 128; ++letter) {
    const std::string line = std::string("a") + static_cast<char>(letter) + "b";
    EXPECT_EQ(clean(line + " é"), clean(line) + " e") << letter;
  }
}

TEST(Clean, KeepsStarsOnlyInKeywords) {
  EXPECT_EQ(clean("Bak*", CleanLine::Stars::kKeep), "bak*");
  EXPECT_EQ(clean("Bak*"), "bak");
}

}  // namespace
}  // namespace burgh
