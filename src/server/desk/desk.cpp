#include "server/desk/desk.hpp"

#include <algorithm>

#include "authoring/editor/complete.hpp"
#include "authoring/source/encoding.hpp"
#include "authoring/source/source_lines.hpp"
#include "server/desk/reports.hpp"
#include "server/http/json_writer.hpp"
#include "server/http/response.hpp"
#include "server/keeper/keeper.hpp"

namespace burgh::server::desk {

std::string Desk::list() const {
  JsonWriter json;
  json.open_object().key("files").open_array();
  for (const auto& [path, version] : folder_.list()) {
    json.open_object().key("path").string(path).key("version").string(version).close_object();
  }
  return json.close_array().close_object().take();
}

std::string Desk::read(const std::string& path) const {
  const SourceFile file = folder_.read(path);
  JsonWriter json;
  json.open_object().key("path").string(path).key("version").string(file.version).key("text").string(file.text);
  return json.close_object().take();
}

std::string Desk::complete(const Draft& draft, int line, int column) const {
  const std::string file = folder_.resolve(draft.path).string();
  editor::Completion completion{column};
  if (kind_of_file(file) != FileKind::kOther) {
    completion = editor::complete(*scholar_.vocabulary(), draft.text_in(folder_), {file, line, column});
  }
  JsonWriter json;
  json.open_object().key("column").integer(completion.first_column).key("has_more").boolean(completion.has_more);
  json.key("suggestions").open_array();
  for (const editor::Suggestion& each : completion.suggestions) {
    json.open_object().key("text").string(each.text).key("kind").string(each.kind).close_object();
  }
  return json.close_array().close_object().take();
}

std::string Desk::check(const std::vector<Draft>& drafts) {
  UnsavedFiles::Texts texts;
  for (const Draft& draft : drafts) texts[folder_.resolve(draft.path).string()] = draft.text_in(folder_);
  return diagnostics_json(folder_, scholar_.check(texts), texts);
}

std::string Desk::write(const SourceFile& old, const std::string& text, bool must_be_sound) {
  const std::string bytes = saved_like(old.bytes, text);
  Versions versions = folder_.list();
  const std::string version = versions[old.path] = version_of(bytes);
  Trial trial = scholar_.attempt({{folder_.resolve(old.path).string(), bytes}});
  if (must_be_sound && !trial.study) throw Refusal{409, "cannot-move", trial.first_error};
  folder_.replace(old, bytes);
  if (trial.study) on_saved_(trial.study->pack.bytes());

  JsonWriter json;
  json.open_object().key("path").string(old.path).key("version").string(version).key("pack");
  trial.study ? json.string(hash_to_text(trial.study->pack.hash())) : json.null();
  scholar_.adopt(std::move(trial), std::move(versions));
  return json.close_object().take();
}

std::string Desk::save(const Draft& draft) {
  if (draft.version) {
    const SourceFile old = folder_.read(draft.path, *draft.version);
    return write(old, draft.applied_to(old.text), false);
  }
  // The compiler comes only to files that are on disk.
  folder_.create(draft.path);
  try {
    return write({draft.path, version_of("")}, draft.applied_to(""), false);
  } catch (const Refusal& refusal) {
    std::error_code ignored;
    if (refusal.code != "file-changed") std::filesystem::remove(folder_.resolve(draft.path), ignored);
    throw;
  }
}

std::string Desk::move(const std::string& point_id, const std::string& version, Vec3 to, bool has_height) {
  const Trial now = scholar_.current();
  if (!now.study) throw Refusal{409, "town-broken", "mend the town's error first: " + now.first_error};
  const std::vector<MovablePoint> points = find_points(folder_, now.study->pack);
  const auto point = std::ranges::find(points, point_id, &MovablePoint::id);
  if (point == points.end()) throw Refusal{404, "not-found", "the town has no point \"" + point_id + "\""};
  if (point->version != version) throw Refusal{409, "file-changed", point->path + " has changed on disk"};
  const SourceFile old = folder_.read(point->path, version);
  return write(old, with_point_moved(old.text, *point, to, has_height), true);
}

}  // namespace burgh::server::desk
