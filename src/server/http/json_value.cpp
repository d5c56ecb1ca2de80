#include "server/http/json_value.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"

namespace burgh::server {
namespace {

using Json = nlohmann::json;

constexpr int kDeepestNesting = 16;

const Json& json_of(const std::shared_ptr<const void>& node) {
  static const Json kMissing;
  return node ? *static_cast<const Json*>(node.get()) : kMissing;
}

}  // namespace

JsonValue JsonValue::parse(std::string_view text) {
  const auto limit_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > kDeepestNesting) bad_request("the body is nested more than 16 deep");
    return true;
  };
  try {
    auto json = std::make_shared<const Json>(text.empty() ? Json::object() : Json::parse(text, limit_depth));
    if (!json->is_object()) bad_request("the body must be a JSON object");
    return {std::move(json), ""};
  } catch (const Json::parse_error& error) {
    bad_request("the body is not JSON in UTF-8: it goes wrong at byte " + std::to_string(error.byte));
  } catch (const Json::out_of_range&) {
    bad_request("the body holds a number that is too large");
  }
}

void JsonValue::must_be(std::string_view what) const {
  bad_request(name_ + (given() ? " must be " : " is missing: it must be ") + std::string(what));
}

JsonValue JsonValue::operator[](std::string_view key) const {
  const Json& json = json_of(node_);
  if (!json.is_object()) must_be("an object");
  std::string name = name_.empty() ? std::string(key) : name_ + "." + std::string(key);
  const auto found = json.find(key);
  if (found == json.end()) return {nullptr, std::move(name)};
  return {{node_, &*found}, std::move(name)};
}

bool JsonValue::given() const {
  return !json_of(node_).is_null();
}

bool JsonValue::is_text() const {
  return json_of(node_).is_string();
}

bool JsonValue::is_number() const {
  return json_of(node_).is_number();
}

bool JsonValue::is_boolean() const {
  return json_of(node_).is_boolean();
}

std::string JsonValue::any_text() const {
  if (!is_text()) must_be("text");
  return json_of(node_).get<std::string>();
}

std::string JsonValue::text() const {
  std::string value = any_text();
  if (value.find('\0') != std::string::npos) must_be("text with no NUL");
  return value;
}

std::optional<std::string> JsonValue::text_if_given() const {
  return given() ? std::optional(text()) : std::nullopt;
}

double JsonValue::number(double least, double most) const {
  if (!is_number()) must_be("a number");
  const auto value = json_of(node_).get<double>();
  if (value >= least && value <= most) return value;
  must_be("a number from " + JsonWriter().number(least).take() + " to " + JsonWriter().number(most).take());
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
  const Json& json = json_of(node_);
  if (is_number() && std::abs(json.get<double>()) < 9e18 && json.get<double>() == std::floor(json.get<double>())) {
    const auto value = json.get<std::int64_t>();
    if (value >= least && value <= most) return value;
  }
  must_be("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

bool JsonValue::boolean() const {
  if (!is_boolean()) must_be("true or false");
  return json_of(node_).get<bool>();
}

burgh_vec3 JsonValue::point() const {
  const Json& json = json_of(node_);
  if (!json.is_array() || json.size() < 2 || json.size() > 3) must_be("a point, [x, y, z] or [x, z]");
  std::vector<float> at;
  for (const JsonValue& item : items()) at.push_back(static_cast<float>(item.number(-kFarthestM, kFarthestM)));
  return {at.front(), at.size() == 3 ? at[1] : BURGH_ON_GROUND, at.back()};
}

std::vector<JsonValue> JsonValue::items() const {
  const Json& json = json_of(node_);
  if (!json.is_array()) must_be("a list");
  std::vector<JsonValue> all;
  for (const Json& item : json) all.push_back({{node_, &item}, name_ + "[" + std::to_string(all.size()) + "]"});
  return all;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
  const Json& json = json_of(node_);
  if (!json.is_object()) must_be("an object");
  std::vector<std::pair<std::string, JsonValue>> all;
  for (const auto& member : json.get_ref<const Json::object_t&>()) {
    if (member.first.find('\0') != std::string::npos) must_be("an object with no NUL in its keys");
    all.emplace_back(member.first, (*this)[member.first]);
  }
  return all;
}

std::string JsonValue::dump() const {
  return json_of(node_).dump();
}

}  // namespace burgh::server
