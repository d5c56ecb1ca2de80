#pragma once

// Replies as short text, for tests to compare.

#include <string>

#include "runtime/talk/numbers.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::testing {

/// `kind topic: text`.
inline std::string told(const Reply& reply) {
  return std::string(name_of(reply.kind)) + " " + std::string(reply.topic) + ": " + reply.text;
}

/// Their ids, with a star after each that has been heard.
inline std::string options(const Reply& reply) {
  std::string ids;
  for (const ReplyOption& option : reply.options) ids.append(option.id).append(option.heard ? "*," : ",");
  return ids;
}

/// `type name='text' name=number;` for each.
inline std::string events(const Reply& reply) {
  std::string all;
  for (const ReplyEvent& event : reply.events) {
    all += event.type;
    for (const EventField& field : reply.fields_of(event)) {
      all.append(" ").append(field.name).append("=");
      const auto* text = std::get_if<std::string_view>(&field.value);
      if (text != nullptr) all.append("'").append(*text).append("'");
      if (text == nullptr) append_number(all, std::get<double>(field.value));
    }
    all += ";";
  }
  return all;
}

/// The text with `[shown|topic]` for each link.
inline std::string linked(const Reply& reply) {
  std::string text = reply.text;
  for (auto link = reply.links.rbegin(); link != reply.links.rend(); ++link) {
    text.insert(link->end, "|" + std::string(link->topic) + "]").insert(link->start, "[");
  }
  return text;
}

}  // namespace burgh::testing
