#include "server/desk/reports.hpp"

#include "authoring/graph/draw_graph.hpp"
#include "authoring/lang/coverage.hpp"
#include "authoring/source/source_lines.hpp"
#include "runtime/pack/clock_records.hpp"
#include "runtime/pack/talk_records.hpp"
#include "runtime/talk/act.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"

namespace burgh::server::desk {
namespace {

constexpr std::size_t kMostTextsListed = 500;

/// A writer that knows where in the town things are written.
class Report : public JsonWriter {
 public:
  explicit Report(const TownFolder& folder) : folder_(folder) {}

  /// Null for a file that cannot be edited.
  Report& path(std::string_view name, const std::string& file) {
    const auto [known, is_new] = paths_.try_emplace(file);
    if (is_new) known->second = folder_.path_of(file);
    known->second ? key(name).string(*known->second) : key(name).null();
    return *this;
  }

  Report& where(const Location& location) {
    path("path", location.file).key("line").integer(location.line);
    return *this;
  }

 private:
  const TownFolder& folder_;
  std::map<std::string, std::optional<std::string>> paths_;
};

/// Where each name of one kind is first given this role.
std::map<std::string, Location, std::less<>> places_of(const Study& study, std::string_view kind,
                                                       NameUse::Role role = NameUse::Role::kDefines) {
  std::map<std::string, Location, std::less<>> found;
  for (const NameUse& use : study.names) {
    if (use.kind == kind && use.role == role) found.emplace(use.name, use.where);
  }
  return found;
}

void write_characters(Report& json, const Study& study) {
  const Pack& pack = study.pack;
  auto characters = places_of(study, "character");
  auto scripts = places_of(study, "script");
  std::map<Ref<Persona>, std::string_view> names;
  for (const Resident& resident : pack.all<Resident>()) names.emplace(resident.persona, pack[resident.name]);
  json.key("characters").open_array();
  for (const auto& [ref, name] : names) {
    const std::string id(pack[pack[ref].id]);
    const std::string script(pack[ref].talk ? pack[pack[pack[ref].talk].id] : "");
    json.open_object().key("id").string(id).key("name").string(name);
    json.where(characters[id]).key("script").string_or_null(script.empty() ? nullptr : script.c_str());
    json.path("talk_path", scripts[script].file).close_object();
  }
  json.close_array();
}

void write_flags(Report& json, const Study& study) {
  auto flags = places_of(study, "flag", NameUse::Role::kSets);
  flags.merge(places_of(study, "flag"));
  flags.merge(places_of(study, "flag", NameUse::Role::kReads));
  json.key("flags").open_array();
  for (const auto& [name, where] : flags) {
    json.open_object().key("name").string(name);
    json.where(where).close_object();
  }
  json.close_array();
}

void write_verbs(Report& json, const Study& study) {
  json.key("verbs").open_array();
  for (const Verb& verb : verbs()) {
    json.open_object().key("name").string(verb.name).key("usage").string(verb.usage);
    json.key("declared").boolean(false).close_object();
  }
  SourceLines lines;
  for (const auto& [name, where] : places_of(study, "verb")) {
    const std::string_view line = lines.line(where).value_or("");
    json.open_object().key("name").string(name).key("usage").string(line.substr(offset_at(line, where.column)));
    json.key("declared").boolean(true).close_object();
  }
  json.close_array();
}

void write_texts(Report& json, std::string_view name, const std::vector<const Message*>& messages) {
  json.key(name).open_array();
  for (const Message* message : std::span(messages).first(std::min(messages.size(), kMostTextsListed))) {
    json.open_object().key("id").string(message->context).key("text").string(message->text);
    json.where(message->where).close_object();
  }
  json.close_array();
}

WordGraph graph_for(const Pack& pack, const std::optional<std::string>& npc_id) {
  if (!npc_id) return build_word_graph(pack);
  const Ref<Resident> resident = pack.find<Resident>(*npc_id);
  const Ref<Persona> character = resident ? pack[resident].persona : pack.find<Persona>(*npc_id);
  if (!character) throw Refusal{404, "not-found", "the town has no npc \"" + *npc_id + "\""};
  return graph_around(build_word_graph(pack, character), topics_of(pack, character));
}

}  // namespace

std::string diagnostics_json(const TownFolder& folder, std::span<const Diagnostic> diagnostics,
                             const UnsavedFiles::Texts& texts) {
  const UnsavedFiles unsaved(texts);
  SourceLines lines;
  Report json(folder);
  json.open_object().key("diagnostics").open_array();
  for (const auto& [severity, code, where, message] : diagnostics) {
    json.open_object().key("severity").string(severity == Severity::kError ? "error" : "warning");
    json.key("code").string(code).key("message").string(message);
    const std::filesystem::path file = where.file;
    json.key("file").string((file.is_absolute() ? file.lexically_relative(folder.root()) : file).generic_string());
    json.where(where).key("column").integer(where.column).key("end_column");
    json.integer(end_column(folder.path_of(file) ? lines.line(where).value_or("") : "", where.column)).close_object();
  }
  return json.close_array().close_object().take();
}

std::string outline_json(const TownFolder& folder, const Study& study) {
  Report json(folder);
  json.open_object();
  write_characters(json, study);
  write_flags(json, study);
  write_verbs(json, study);
  json.key("periods").open_array();
  for (const Period& period : study.pack.all<Period>()) {
    const auto [from_ms, until_ms] = period.hours;
    json.open_object().key("name").string(study.pack[period.id]);
    json.key("from_ms").integer(from_ms).key("until_ms").integer(until_ms).close_object();
  }
  return json.close_array().close_object().take();
}

std::string points_json(std::span<const MovablePoint> points) {
  JsonWriter json;
  json.open_object().key("points").open_array();
  for (const MovablePoint& point : points) {
    json.open_object().key("id").string(point.id).key("owner").string(point.owner);
    json.key("patrol").string_or_null(point.patrol.empty() ? nullptr : point.patrol.c_str());
    json.key("map").string(point.map).key("position").point(point.position());
    json.key("path").string(point.path).key("line").integer(point.numbers.front().where.line);
    json.key("version").string(point.version).close_object();
  }
  return json.close_array().close_object().take();
}

std::string coverage_json(const TownFolder& folder, const Study& study) {
  Diagnostics ignored;
  const std::vector<Translation> translations = read_translations(study.pack, study.catalog, ignored);
  Report json(folder);
  json.open_object().key("source").string(study.catalog.language).key("languages").open_array();
  for (const Coverage& language : measure_coverage(study.catalog, translations)) {
    const auto file = std::ranges::find(study.catalog.files, language.language, &LanguageFile::tag);
    json.open_object().key("language").string(language.language);
    json.path("path", file == study.catalog.files.end() ? "" : file->path.string());
    json.key("texts").integer(static_cast<std::int64_t>(language.texts));
    json.key("untranslated").integer(std::ssize(language.untranslated));
    json.key("to_review").integer(std::ssize(language.to_review));
    write_texts(json, "untranslated_texts", language.untranslated);
    write_texts(json, "to_review_texts", language.to_review);
    json.close_object();
  }
  return json.close_array().close_object().take();
}

std::string graph_json(const TownFolder& folder, const Study& study, const std::optional<std::string>& npc_id) {
  const Pack& pack = study.pack;
  const WordGraph graph = graph_for(pack, npc_id);
  auto scripts = places_of(study, "script");
  std::map<std::pair<std::string, std::string>, int> lines;
  for (const NameUse& use : study.names) {
    if (use.kind == "topic" && !use.owner.empty()) lines.emplace(std::pair(use.where.file, use.owner), use.where.line);
  }
  Report json(folder);
  const auto write_topics = [&](std::string_view name, const std::set<Ref<Topic>>& topics) {
    json.key(name).open_array();
    for (const Ref<Topic> topic : topics) {
      const std::string script(pack[pack[graph.topics.at(topic)].id]);
      const std::string key(pack[pack[topic].key]);
      const std::string& file = scripts[script].file;
      json.open_object().key("script").string(script).key("topic").string(key);
      json.where({file, std::max(lines[{file, key}], 1)}).close_object();
    }
    json.close_array();
  };
  json.open_object().key("junctions").open_array();
  for (const auto& [kind, table] : {std::pair("word", &graph.words), {"flag", &graph.flags}, {"fact", &graph.facts}}) {
    for (const auto& [name, junction] : *table) {
      json.open_object().key("kind").string(kind).key("name").string(name);
      write_topics("givers", junction.givers);
      write_topics("takers", junction.takers);
      json.close_object();
    }
  }
  json.close_array().key("svg").string(draw_graph(pack, graph, npc_id ? *npc_id : pack[pack.only<Town>().name]));
  return json.close_object().take();
}

}  // namespace burgh::server::desk
