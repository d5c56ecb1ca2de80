#include "server/desk/desk_routes.hpp"

#include "server/desk/desk.hpp"
#include "server/desk/reports.hpp"
#include "server/http/lane.hpp"
#include "server/story/asking.hpp"

namespace burgh::server {
namespace {

using desk::Draft;
/// Gives the reply's JSON.
using Task = std::function<std::string()>;

constexpr std::size_t kMostTasksWaiting = 64;

Task list_files_task(desk::Desk& desk, const Request& /*request*/) {
  return [&desk] { return desk.list(); };
}

Task read_file_task(desk::Desk& desk, const Request& request) {
  const std::optional<std::string> path = request.text("path");
  if (!path) bad_request("give the file's `path`, such as talk/odile.talk");
  return [&desk, path] { return desk.read(*path); };
}

Task save_file_task(desk::Desk& desk, const Request& request) {
  const JsonValue body = JsonValue::parse(request.body);
  refuse_other_keys(body, "the body", {"path", "version", "text", "edits"});
  return [&desk, draft = Draft::of(body)] { return desk.save(draft); };
}

Task check_task(desk::Desk& desk, const Request& request) {
  const JsonValue files = JsonValue::parse(request.body)["files"];
  std::vector<Draft> drafts;
  for (const JsonValue& file : files.given() ? files.items() : std::vector<JsonValue>()) {
    drafts.push_back(Draft::of(file));
  }
  return [&desk, drafts] { return desk.check(drafts); };
}

Task complete_task(desk::Desk& desk, const Request& request) {
  const JsonValue body = JsonValue::parse(request.body);
  const auto line = static_cast<int>(body["line"].integer(1, 100'000'000));
  const auto column = static_cast<int>(body["column"].integer(1, 100'000'000));
  return [&desk, draft = Draft::of(body), line, column] {
    if (!desk.scholar().vocabulary()) desk.check({});
    return desk.complete(draft, line, column);
  };
}

Task outline_task(desk::Desk& desk, const Request& /*request*/) {
  return [&desk] { return desk::outline_json(desk.folder(), *desk.scholar().sound()); };
}

Task points_task(desk::Desk& desk, const Request& /*request*/) {
  return [&desk] { return desk::points_json(desk::find_points(desk.folder(), desk.scholar().sound()->pack)); };
}

Task move_task(desk::Desk& desk, const Request& request) {
  const JsonValue body = JsonValue::parse(request.body);
  refuse_other_keys(body, "the body", {"id", "version", "position"});
  return [&desk, id = body["id"].text(), version = body["version"].text(), to = body["position"].point()] {
    return desk.move(id, version, {to.x, to.y, to.z}, to.y != BURGH_ON_GROUND);
  };
}

Task coverage_task(desk::Desk& desk, const Request& /*request*/) {
  return [&desk] { return desk::coverage_json(desk.folder(), *desk.scholar().sound()); };
}

Task graph_task(desk::Desk& desk, const Request& request) {
  return [&desk, id = request.text("npc_id")] { return desk::graph_json(desk.folder(), *desk.scholar().sound(), id); };
}

}  // namespace

struct DeskRoutes::Parts {
  /// Neither reading nor saving waits behind a check. Completion is quick once a check has found words to offer.
  enum class Pace { kQuick, kSlow, kCheck, kCheckAtFirst };

  void add(Routes& routes, const char* method, const char* path, Pace pace,
           Task (*task_of)(desk::Desk&, const Request&)) {
    routes.add(method, path, Access::kGame, [=, this](const Request& request, const Responder& responder) {
      if (!desk) throw Refusal{404, "no-folder", "this server was not given a town's folder, so it has no files"};
      const bool is_quick = pace == Pace::kQuick || (pace == Pace::kCheckAtFirst && desk->scholar().vocabulary());
      Lane& compiler = pace == Pace::kSlow ? slow : checks;
      (is_quick ? quick : compiler).add(responder, [task = task_of(*desk, request)] { return Response{200, task()}; });
    });
  }

  std::optional<desk::Desk> desk;
  Lane quick{kMostTasksWaiting};
  Lane slow{kMostTasksWaiting};
  Lane checks{kMostTasksWaiting};
};

DeskRoutes::DeskRoutes(Routes& routes, const std::string& folder,
                       std::function<void(std::span<const std::byte>)> on_saved)
    : parts_(std::make_unique<Parts>()) {
  if (!folder.empty()) parts_->desk.emplace(folder, std::move(on_saved));
  using enum Parts::Pace;
  parts_->add(routes, "GET", "/studio/desk/files", kQuick, list_files_task);
  parts_->add(routes, "GET", "/studio/desk/file", kQuick, read_file_task);
  parts_->add(routes, "PUT", "/studio/desk/file", kSlow, save_file_task);
  parts_->add(routes, "POST", "/studio/desk/check", kCheck, check_task);
  parts_->add(routes, "POST", "/studio/desk/complete", kCheckAtFirst, complete_task);
  parts_->add(routes, "GET", "/studio/desk/outline", kSlow, outline_task);
  parts_->add(routes, "GET", "/studio/desk/points", kSlow, points_task);
  parts_->add(routes, "PUT", "/studio/desk/points", kSlow, move_task);
  parts_->add(routes, "GET", "/studio/desk/coverage", kSlow, coverage_task);
  parts_->add(routes, "GET", "/studio/desk/graph", kSlow, graph_task);
}

DeskRoutes::~DeskRoutes() = default;

void DeskRoutes::stop() {
  if (parts_->desk) parts_->desk->scholar().stop();
  parts_->quick.stop();
  parts_->slow.stop();
  parts_->checks.stop();
}

}  // namespace burgh::server
