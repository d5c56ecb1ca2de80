#include "server/openapi/openapi.hpp"

#include <map>
#include <mutex>
#include <stdexcept>

#include "authoring/yaml/value.hpp"
#include "burgh/burgh.h"
#include "server/http/json_writer.hpp"

namespace burgh::server {
namespace {

using yaml::Node;

/// Each file follows on from the one before.
std::string document_source() {
  std::string source;
  const std::initializer_list<std::pair<std::string_view, std::string_view>> files{
#include "openapi_files.inc"
  };
  for (const auto& [name, text] : files) source += text;
  return source;
}

const Node* member_of(const Node* map, std::string_view key) {
  if (map == nullptr) return nullptr;
  for (const Node::Member& member : map->members) {
    if (member.key->text == key) return member.value;
  }
  return nullptr;
}

bool is_literal(const Node& scalar) {
  const std::string& text = scalar.text;
  return !scalar.is_quoted &&
         (text == "true" || text == "false" || text.find_first_not_of("0123456789") == std::string::npos);
}

void write_node(JsonWriter& json, const Node& node);

void write_members(JsonWriter& json, const Node& map) {
  for (const Node::Member& member : map.members) write_node(json.key(member.key->text), *member.value);
}

void write_node(JsonWriter& json, const Node& node) {
  if (node.kind == Node::Kind::kMap) {
    write_members(json.open_object(), node);
    json.close_object();
  } else if (node.kind == Node::Kind::kList) {
    json.open_array();
    for (const Node* item : node.items) write_node(json, *item);
    json.close_array();
  } else if (node.kind == Node::Kind::kNull) {
    json.null();
  } else {
    is_literal(node) ? json.raw(node.text) : json.string(node.text);
  }
}

std::string_view security_of(Access access) {
  if (access == Access::kAnyone) return "[]";
  return access == Access::kPlayer ? R"([{"key":[]},{"token":[]}])" : R"([{"key":[]}])";
}

/// A route that paths.yaml lacks is listed with nothing but its `security`, by which a test finds it.
void write_paths(JsonWriter& json, const Routes& routes, const Node* described) {
  // The front answers this one before it looks in the table.
  std::map<std::string, std::map<std::string, Access>> paths{{"/socket", {{"get", Access::kPlayer}}}};
  for (const Route& route : routes.all()) paths[route.path][yaml::lower_ascii(route.method)] = route.access;
  json.open_object();
  for (const auto& [path, methods] : paths) {
    json.key(path).open_object();
    for (const auto& [method, access] : methods) {
      json.key(method).open_object();
      if (const Node* operation = member_of(member_of(described, path), method)) write_members(json, *operation);
      if (path.starts_with("/studio/")) json.key("x-internal").boolean(true);
      json.key("security").raw(security_of(access)).close_object();
    }
    json.close_object();
  }
  json.close_object();
}

std::string openapi_document(const Routes& routes) {
  Diagnostics diagnostics;
  const std::string source = document_source();
  const std::unique_ptr<yaml::File> file = yaml::parse(source, "openapi", diagnostics);
  if (diagnostics.has_errors()) throw std::logic_error(to_string(diagnostics.sorted().front()));
  const Node* root = file->documents.front();
  JsonWriter json;
  json.open_object().key("openapi").string("3.1.0").key("info").open_object();
  write_members(json, *member_of(root, "info"));
  json.key("version").string(burgh_version()).close_object();
  write_paths(json.key("paths"), routes, member_of(root, "paths"));
  write_node(json.key("components"), *member_of(root, "components"));
  return json.close_object().take();
}

}  // namespace

void add_openapi_route(Routes& routes) {
  struct Document {
    std::once_flag once;
    std::string text;
  };
  routes.add("GET", "/openapi.json", Access::kAnyone,
             [&routes, document = std::make_shared<Document>()](const Request&, const Responder& responder) {
               std::call_once(document->once, [&] { document->text = openapi_document(routes); });
               responder.send({.body = document->text});
             });
}

}  // namespace burgh::server
