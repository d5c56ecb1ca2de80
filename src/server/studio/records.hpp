#pragma once

// What the studio's replies share: the records behind a world, which the C API does not show, and ways to write them.

#include <cmath>

#include "burgh/burgh.hpp"
#include "runtime/world/api_shell.hpp"
#include "server/http/json_writer.hpp"

namespace burgh::server {

/// It lasts as long as the world.
inline RunningTown& town_behind(const World& world) {
  return world.handle().context->worlds.find(world.handle())->town;
}

inline std::int64_t in_cm(float metres) {
  return std::llround(100.0 * metres);
}

inline const char* activity_word(std::uint8_t activity) {
  return activity == BURGH_TRAVEL   ? "travel"
         : activity == BURGH_DWELL  ? "dwell"
         : activity == BURGH_FOLLOW ? "follow"
                                    : "idle";
}

inline void write_words(JsonWriter& json, const Pack& pack, Range<Word> words) {
  json.open_array();
  for (const Word& word : pack[words]) json.string(pack[word.text]);
  json.close_array();
}

}  // namespace burgh::server
