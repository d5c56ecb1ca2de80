// Turns the protocol's messages into calls of `editor`. The one file here that includes nlohmann/json.

#include "authoring/lsp/language_server.hpp"

#include <algorithm>
#include <mutex>

#include <nlohmann/json.hpp>

#include "authoring/editor/complete.hpp"
#include "authoring/editor/rename.hpp"
#include "authoring/editor/workspace.hpp"
#include "authoring/lsp/wire.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/source/uri.hpp"

namespace burgh::lsp {
namespace {

using Json = nlohmann::json;
using editor::Names;
using editor::Span;
namespace fs = std::filesystem;

/// Thrown to answer a request with an error.
struct Refusal {
  enum Code {
    kNotJson = -32700,
    kBadRequest = -32600,
    kNoSuchMethod = -32601,
    kBadParameters = -32602,
    kInternal = -32603,
    kNotInitialized = -32002,
    kFailed = -32803
  };
  Code code;
  std::string message;
};

constexpr std::string_view kCapabilities = R"({
  "textDocumentSync": {"openClose": true, "change": 1, "save": true},
  "completionProvider": {"triggerCharacters": ["[", "{", "@", "|"]},
  "definitionProvider": true, "referencesProvider": true, "renameProvider": {"prepareProvider": true}})";

/// The protocol's `CompletionItemKind`, which chooses an icon.
int icon_of(std::string_view kind) {
  static const std::map<std::string_view, int> kIcons{{"verb", 3},   {"flag", 6},     {"fact", 6},  {"character", 7},
                                                      {"place", 9},  {"key", 10},     {"term", 14}, {"script", 17},
                                                      {"topic", 18}, {"question", 23}};
  const auto found = kIcons.find(kind);
  return found != kIcons.end() ? found->second : 12;
}

Json range_in(std::string_view line, const Span& span) {
  const auto position = [&](int column) {
    return Json{{"line", span.start.line - 1}, {"character", units_before(line, column)}};
  };
  return {{"start", position(span.start.column)}, {"end", position(span.end_column)}};
}

Json range_of(Names& names, const Span& span) {
  return range_in(names.line(span.start).value_or(""), span);
}

/// Empty for a document that is no file.
fs::path file_of(const Json& parameters) {
  return path_of_uri(parameters.at("textDocument").at("uri").get<std::string>()).value_or(fs::path());
}

/// The cursor, and the line that it is in.
std::pair<Location, std::string_view> cursor_of(const Json& parameters, SourceLines& lines) {
  const auto count = [&](const char* key) {
    return static_cast<int>(std::clamp(parameters.at("position").at(key).get<double>(), 0.0, 1e9));
  };
  Location cursor{file_of(parameters).string(), count("line") + 1};
  const std::string_view line = lines.line(cursor).value_or("");
  cursor.column = column_after(line, count("character"));
  return {cursor, line};
}

class Server {
 public:
  Server(std::ostream& output, std::string_view version)
      : output_(output),
        version_(version),
        workspace_([this](const editor::Analysis& now, const editor::Analysis* before) { publish(now, before); }) {}

  /// False after `exit`.
  bool take(const std::string& body) {
    const Json message = Json::parse(body, nullptr, false);
    Json id;
    try {
      if (message.is_discarded()) throw Refusal{Refusal::kNotJson, "the message is not JSON"};
      if (!message.is_object()) throw Refusal{Refusal::kBadRequest, "a message is an object"};
      if (message.contains("result") || message.contains("error")) return true;
      if (message.contains("id") && message["id"].is_primitive()) id = message["id"];
      if (!message.contains("method") || !message["method"].is_string())
        throw Refusal{Refusal::kBadRequest, "the message has no method"};
      const std::string method = message["method"];
      if (method == "exit") return false;
      static const Json kNone;
      dispatch(id, method, message.contains("params") ? message["params"] : kNone);
    } catch (const Refusal& refusal) {
      send({{"id", id}, {"error", {{"code", refusal.code}, {"message", refusal.message}}}});
    }
    return true;
  }

  bool is_shut_down = false;

 private:
  void dispatch(const Json& id, const std::string& method, const Json& parameters) {
    try {
      if (!id.is_null()) return send({{"id", id}, {"result", answer(method, parameters)}});
      if (is_initialized_ && !is_shut_down) hear(method, parameters);
    } catch (const Json::exception& fault) {
      if (!id.is_null()) throw Refusal{Refusal::kBadParameters, fault.what()};
      send({{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", method + ": " + fault.what()}}}});
    } catch (const std::exception& fault) {
      throw Refusal{Refusal::kInternal, fault.what()};
    }
  }

  void send(Json message) {
    message["jsonrpc"] = "2.0";
    const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    const std::scoped_lock lock(mutex_);
    write_message(output_, body);
  }

  /// As the editor spelt it, if it has.
  std::string uri_of(const std::string& file) {
    const std::scoped_lock lock(mutex_);
    const auto known = uris_.find(file);
    return known != uris_.end() ? known->second : file_uri(file);
  }

  void hear(const std::string& method, const Json& parameters) {
    if (method == "textDocument/didOpen") {
      const Json& document = parameters.at("textDocument");
      {
        const std::scoped_lock lock(mutex_);
        uris_[file_of(parameters).string()] = document.at("uri").get<std::string>();
      }
      workspace_.set_text(file_of(parameters), document.at("text").get<std::string>());
    } else if (method == "textDocument/didChange") {
      for (const Json& change : parameters.at("contentChanges"))
        workspace_.set_text(file_of(parameters), change.at("text").get<std::string>());
    } else if (method == "textDocument/didClose") {
      workspace_.close(file_of(parameters));
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      workspace_.refresh();
    }
  }

  Json answer(const std::string& method, const Json& parameters) {
    if (is_shut_down) throw Refusal{Refusal::kBadRequest, "the server has been shut down"};
    if (method == "initialize") return initialize(parameters);
    if (!is_initialized_) throw Refusal{Refusal::kNotInitialized, "send initialize first"};
    if (method == "shutdown") {
      is_shut_down = true;
      return nullptr;
    }
    if (method == "textDocument/completion") return complete(parameters);
    if (method == "textDocument/definition") return at_name(parameters, &Server::definitions);
    if (method == "textDocument/references") return at_name(parameters, &Server::references);
    if (method == "textDocument/prepareRename") return at_name(parameters, &Server::prepare_rename);
    if (method != "textDocument/rename") throw Refusal{Refusal::kNoSuchMethod, "there is no method " + method};
    workspace_.refresh();  // Not every editor tells of files that change on disk.
    return at_name(parameters, &Server::rename);
  }

  Json initialize(const Json& parameters) {
    const Json::json_pointer operations("/capabilities/workspace/workspaceEdit/resourceOperations");
    can_move_files_ = parameters.contains(operations) &&
                      std::count(parameters[operations].begin(), parameters[operations].end(), "rename") > 0;
    is_initialized_ = true;
    return {{"capabilities", Json::parse(kCapabilities)}, {"serverInfo", {{"name", "burgh"}, {"version", version_}}}};
  }

  void publish(const editor::Analysis& now, const editor::Analysis* before) {
    std::map<std::string, Json> files;
    for (const auto& open : now.texts) files.emplace(open.first, Json::array());
    if (before != nullptr) {
      for (const Diagnostic& gone : before->diagnostics) files.emplace(gone.where.file, Json::array());
    }
    Names names(now);
    for (const Diagnostic& fault : now.diagnostics) {
      const std::string_view line = names.line(fault.where).value_or("");
      files[fault.where.file].push_back({{"range", range_in(line, {fault.where, end_column(line, fault.where.column)})},
                                         {"severity", fault.severity == Severity::kError ? 1 : 2},
                                         {"code", fault.code},
                                         {"source", "burgh"},
                                         {"message", fault.message}});
    }
    for (const auto& [file, faults] : files) {
      if (!fs::path(file).is_absolute()) continue;  // One of Burgh's own.
      send({{"method", "textDocument/publishDiagnostics"},
            {"params", {{"uri", uri_of(file)}, {"diagnostics", faults}}}});
    }
  }

  Json complete(const Json& parameters) {
    const fs::path file = file_of(parameters);
    const auto vocabulary = workspace_.vocabulary(file);
    if (!vocabulary) return nullptr;
    UnsavedFiles::Texts texts;
    if (std::optional<std::string> text = workspace_.text_of(file)) texts.emplace(file.string(), std::move(*text));
    const UnsavedFiles unsaved(texts);
    SourceLines lines;
    const auto [cursor, line] = cursor_of(parameters, lines);
    Diagnostics ignored;
    const editor::Completion completion =
        editor::complete(*vocabulary, read_source(file, cursor, ignored).value_or(""), cursor);
    const Json range = range_in(line, {{"", cursor.line, completion.first_column}, cursor.column});
    Json items = Json::array();
    for (const auto& [text, kind] : completion.suggestions) {
      items.push_back({{"label", text.substr(0, text.find_last_not_of(' ') + 1)},
                       {"kind", icon_of(kind)},
                       {"detail", kind},
                       {"textEdit", {{"range", range}, {"newText", text}}}});
    }
    return {{"isIncomplete", completion.has_more}, {"items", items}};
  }

  Json at_name(const Json& parameters, Json (Server::*handle)(Names&, const NameUse&, const Json&)) {
    const auto analysis = workspace_.current(file_of(parameters));
    if (!analysis) return nullptr;
    Names names(*analysis);
    SourceLines lines;
    const NameUse* use = names.at(cursor_of(parameters, lines).first);
    return use != nullptr ? (this->*handle)(names, *use, parameters) : nullptr;
  }

  Json locations_of(Names& names, const std::vector<Span>& spans) {
    Json locations = Json::array();
    for (const Span& span : spans)
      locations.push_back({{"uri", uri_of(span.start.file)}, {"range", range_of(names, span)}});
    return locations;
  }

  Json definitions(Names& names, const NameUse& use, const Json& /*parameters*/) {
    return locations_of(names, names.definitions(use));
  }

  Json references(Names& names, const NameUse& use, const Json& parameters) {
    const bool with_definitions = parameters.value(Json::json_pointer("/context/includeDeclaration"), true);
    return locations_of(names, names.references(use, with_definitions));
  }

  Json prepare_rename(Names& names, const NameUse& use, const Json& /*parameters*/) {
    if (std::string obstacle = editor::rename_obstacle(names, use); !obstacle.empty())
      throw Refusal{Refusal::kFailed, obstacle};
    return {{"range", range_of(names, names.span_of(use).value())}, {"placeholder", use.name}};
  }

  Json rename(Names& names, const NameUse& use, const Json& parameters) {
    const auto renaming = editor::rename(names, use, parameters.at("newName").get<std::string>(), can_move_files_);
    if (!renaming) throw Refusal{Refusal::kFailed, renaming.error().message};
    Json changes = Json::object();
    for (const editor::Edit& edit : renaming->edits)
      changes[uri_of(edit.span.start.file)].push_back({{"range", range_of(names, edit.span)}, {"newText", edit.text}});
    if (renaming->old_file.empty()) return {{"changes", changes}};
    Json steps = Json::array();
    for (const auto& [uri, edits] : changes.items())
      steps.push_back({{"textDocument", {{"uri", uri}, {"version", nullptr}}}, {"edits", edits}});
    steps.push_back({{"kind", "rename"},
                     {"oldUri", uri_of(renaming->old_file.string())},
                     {"newUri", file_uri(renaming->new_file)}});
    return {{"documentChanges", steps}};
  }

  std::ostream& output_;
  std::string version_;
  std::mutex mutex_;  ///< Guards the output and the URIs.
  std::map<std::string, std::string> uris_;
  bool is_initialized_ = false;
  bool can_move_files_ = false;
  editor::Workspace workspace_;  ///< Last, since its thread uses the rest.
};

}  // namespace

bool serve(std::istream& input, std::ostream& output, std::string_view version) {
  input.tie(nullptr);  // Reading would flush the output while the workspace's thread writes to it.
  Server server(output, version);
  for (auto body = read_message(input); body && server.take(*body);) body = read_message(input);
  return server.is_shut_down;
}

}  // namespace burgh::lsp
