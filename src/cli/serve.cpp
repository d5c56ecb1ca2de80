#include <pthread.h>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <list>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "authoring/source/files_read.hpp"
#include "cli/language_model.hpp"
#include "cli/open_town.hpp"
#include "cli/opensim.hpp"
#include "cli/secrets.hpp"
#include "server/http/log.hpp"
#include "server/service/town_watcher.hpp"

namespace burgh::cli {
namespace {

constexpr std::size_t kShortestKey = 16;
constexpr unsigned kMostUsualWorkers = 8;

std::string chosen_key(const Arguments& arguments) {
  const std::optional<std::string> key = key_from_file(arguments, "--key-file", environment_value("BURGH_KEY"));
  if (!key) return {};
  // Any player who holds a token can try guesses at the key against it.
  if (key->size() < kShortestKey || !is_sendable_key(*key)) {
    wrong_usage("a key has 16 or more ASCII characters and no spaces; `openssl rand -hex 32` makes one");
  }
  return *key;
}

std::vector<std::string> chosen_origins(const Arguments& arguments) {
  std::vector<std::string> origins = arguments.all("--origin");
  for (std::string& origin : origins) {
    if (origin.ends_with('/')) origin.pop_back();
    const std::size_t scheme = origin.find("://");
    if (scheme == std::string::npos || origin.find_first_of("/ \r\n*", scheme + 3) != std::string::npos) {
      wrong_usage(fmt::format("--origin takes a page's origin, such as http://localhost:5173, not \"{}\"", origin));
    }
  }
  return origins;
}

server::Level chosen_level(const Arguments& arguments) {
  const std::vector<std::string> names{"debug", "info", "warning", "error"};
  const auto found = std::ranges::find(names, arguments.text("--log", "info"));
  if (found == names.end()) wrong_usage("--log takes debug, info, warning or error");
  return static_cast<server::Level>(found - names.begin());
}

/// Beside the folder, so that `install` and a copy of the folder leave it alone.
std::string database_of_actors(const std::filesystem::path& folder) {
  return (weakly_canonical(absolute(folder)) / "").parent_path().string() + ".state.db";
}

server::ServiceOptions service_options(const Arguments& arguments, const std::string& database_of_actors_alone) {
  const auto integer = [&](std::string_view name, std::int64_t least, std::int64_t most, std::int64_t otherwise) {
    return arguments.has(name) ? arguments.integer(name, least, most) : otherwise;
  };
  server::ServiceOptions options{.hold_packs = arguments.has("--hold-packs")};
  options.model = chosen_model(arguments);
  server::FrontOptions& front = options.front;
  front.host = arguments.text("--host", front.host);
  front.port = static_cast<std::uint16_t>(integer("--port", 0, 65535, front.port));
  front.key = chosen_key(arguments);
  front.origins = chosen_origins(arguments);
  front.workers = integer("--workers", 1, 256, std::clamp(std::thread::hardware_concurrency(), 1U, kMostUsualWorkers));
  server::Limits& limits = front.limits;
  limits.connections = integer("--max-connections", 1, 10'000'000, static_cast<std::int64_t>(limits.connections));
  limits.idle_ms = 1000 * integer("--idle-s", 1, 86'400, limits.idle_ms / 1000);
  if (arguments.has("--rate")) limits.requests_per_s = arguments.number("--rate", 0.01, 1e6);
  // With room for the clock to run on.
  if (arguments.has("--start-ms")) options.start_ms = arguments.integer("--start-ms", -3e14, 3e14);

  options.database = chosen_database(arguments, database_of_actors_alone);
  return options;
}

int run_serve(const Arguments& given) {
  Arguments arguments = given;
  if (arguments.text("--opensim", ".").empty()) wrong_usage("--opensim takes a folder of actor files");
  const bool has_actors = arguments.has("--opensim") && !is_town(arguments.text("--opensim"));
  const bool has_town = arguments.has("TOWN") || !has_actors;
  if (!arguments.has("TOWN")) arguments.set("TOWN", {arguments.text("--opensim", ".")});
  const std::filesystem::path town = town_path(arguments);
  const std::filesystem::path actors =
      has_actors ? std::filesystem::path(arguments.text("--opensim")) : folder_of_town(town);
  server::ServiceOptions options = service_options(arguments, has_town ? "" : database_of_actors(actors));
  options.voice_folder = arguments.text("--voice", (folder_of_town(town) / "voice").string());
  if (std::error_code ignored; has_town && is_directory(town, ignored)) options.town_folder = town.string();
  if (has_town) options.actors_database = has_actors ? database_of_actors(actors) : "";
  server::set_log_level(chosen_level(arguments));

  server::Footprint footprint;
  std::optional<TownPack> pack;
  if (has_town) {
    const FilesRead files([&](const std::filesystem::path& path) { footprint.add(path); });
    if (std::error_code ignored; !std::filesystem::is_directory(town, ignored)) footprint.add(town);
    pack.emplace(read_town(arguments));
  }
  server::Footprint actors_footprint;
  Diagnostics actors_faults;
  {
    const FilesRead files([&](const std::filesystem::path& path) { actors_footprint.add(path); });
    options.actors = server::read_actors(actors, !has_actors, actors_faults);
  }
  if (has_actors && !options.actors.is_usable) {
    show_actor_faults(actors_faults, false, actors.string() + " cannot be served");
  }
  if (!has_town) pack = options.actors.talk ? *options.actors.talk : server::empty_town();

  // Every thread that starts from here on leaves these to `sigwait`.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, number);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  std::optional<server::Service> service(std::in_place, *std::exchange(pack, std::nullopt), options);
  if (actors_faults.has_errors()) service->offer(options.actors, actors_faults);
  options.actors = {};
  std::list<server::TownWatcher> watchers;
  if (has_town) watchers.emplace_back(server::TownWatcher::of_town(town), std::move(footprint), *service);
  watchers.emplace_back(server::TownWatcher::of_actors(actors, !has_actors), std::move(actors_footprint), *service);
  fmt::print("listening on {}\n", service->url());
  std::fflush(stdout);

  int number = 0;
  while (sigwait(&signals, &number) == 0 && number == SIGHUP) {
    for (server::TownWatcher& watcher : watchers) watcher.rebuild_now();
  }
  server::Log(server::Level::kInfo, "stopping").text("signal", number == SIGINT ? "SIGINT" : "SIGTERM");
  bool is_idle = true;
  for (server::TownWatcher& watcher : watchers) is_idle = watcher.stop() && is_idle;
  service.reset();
  server::Log(server::Level::kInfo, "stopped").number("status", kDone);
  // A level can take minutes to bake, and nothing is lost by leaving it.
  if (!is_idle) std::_Exit(kDone);
  return kDone;
}

}  // namespace

Command serve_command() {
  Command command{
      "serve",
      "Serve the town to an online game, over HTTP and WebSocket",
      {{"TOWN", "", "A town's folder, or a built pack (default: this folder)"},
       {"--opensim", "DIR", "Serve these OpenSimulator actor files, beside a TOWN or with none"},
       {"--host", "HOST", "Where to listen (default: 127.0.0.1). Anywhere but loopback needs a key"},
       {"--port", "N", "The port, or 0 for any that is free (default: 8080)"},
       database_option(),
       {"--key-file", "FILE", "Holds the key of the game's own server (default: BURGH_KEY holds it)"},
       {"--voice", "FOLDER", "The voice clips (default: voice, in the town's folder or by its pack)"},
       {"--origin", "URL", "Let pages from here call it, such as http://localhost:5173", Option::kRepeatable},
       {"--start-ms", "T", "The clock runs on from this time (default: Unix time)"},
       {"--hold-packs", "", "A changed town waits until the replicas are told to use it"},
       {"--workers", "N", "Threads (default: one a core, up to 8)"},
       {"--max-connections", "N", "Open at once (default: 20000)"},
       {"--rate", "N", "Requests a second with one player's tokens (default: 20)"},
       {"--idle-s", "SECONDS", "How long a silent connection is kept (default: 60)"},
       {"--log", "LEVEL", "debug, info, warning or error (default: info)"},
       {"--json", "", "Report a failure to start as JSON"}},
      run_serve};
  command.options = with_model_options(std::move(command.options));
  return command;
}

}  // namespace burgh::cli
