#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "burgh/burgh.h"
#include "server/http/json_writer.hpp"

namespace burgh::server {

/// Many people's movements on one map, as whole numbers that a page can read at once. `Tracks` in the OpenAPI document
/// describes them.
class Tracks {
 public:
  Tracks(std::uint32_t map, std::int64_t from_ms) : map_(map), from_ms_(from_ms) {}

  /// A resident's keys are added together, in order of time. Too many in all are refused.
  void add(std::uint32_t resident, std::int64_t time_ms, const burgh_pose& pose, burgh_vec3 velocity_m_s,
           const char* doing);
  /// As members of an object.
  void write(JsonWriter& json, std::int64_t until_ms) const;

 private:
  std::uint32_t map_;
  std::int64_t from_ms_;
  std::vector<std::int64_t> residents_;
  std::vector<std::int64_t> keys_;
  std::map<std::pair<std::uint8_t, std::string>, std::int64_t> states_;
};

}  // namespace burgh::server
