#include "server/street/earpieces.hpp"

#include <utility>
#include <vector>

#include "server/story/speech_json.hpp"

namespace burgh::server {
namespace {

constexpr std::int64_t kBetweenRoundsMs = 250;
/// As many as a world remembers.
constexpr std::size_t kMostEarpieces = 16'384;

}  // namespace

bool Earpiece::listen(Desk& desk, JsonWriter& json) const {
  const burgh_spot position = spot_in(body, desk.world);
  GameValues values = game;
  const std::span<const burgh_speech> heard = desk.world.listen({.player = player.c_str(),
                                                                 .time_ms = desk.now_ms,
                                                                 .position = &position,
                                                                 .game_value = read_game_value,
                                                                 .user = &values});
  json.key("player").string(player).key("server_time_ms").integer(desk.now_ms).key("heard").open_array();
  for (const burgh_speech& speech : heard) {
    write_speech_members(json.open_object().key("kind").string(kSpeechKinds.at(speech.kind)), desk.world, player,
                         speech);
    json.close_object();
  }
  json.close_array();
  return !heard.empty();
}

void Earpieces::drop(const std::string& player) {
  const auto found = by_player_.find(player);
  if (found == by_player_.end()) return;
  const auto socket = by_socket_.find({found->second->worker, found->second->socket});
  socket->second.erase(player);
  if (socket->second.empty()) by_socket_.erase(socket);
  by_player_.erase(found);
}

void Earpieces::add(const std::shared_ptr<const Earpiece>& earpiece) {
  const std::lock_guard lock(mutex_);
  drop(earpiece->player);
  if (by_player_.size() >= kMostEarpieces) {
    throw Refusal{503, "busy", "as many players are listening here as can"};
  }
  by_socket_[{earpiece->worker, earpiece->socket}].insert(earpiece->player);
  by_player_[earpiece->player] = earpiece;
  if (!std::exchange(is_running_, true)) plan_round();
}

void Earpieces::remove(const std::string& player) {
  const std::lock_guard lock(mutex_);
  drop(player);
}

void Earpieces::socket_closed(std::size_t worker, std::uint64_t socket) {
  const std::lock_guard lock(mutex_);
  const auto found = by_socket_.extract({worker, socket});
  if (!found) return;
  for (const std::string& player : found.mapped()) by_player_.erase(player);
}

void Earpieces::start_round() {
  std::vector<std::shared_ptr<const Earpiece>> round;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& named : by_player_) round.push_back(named.second);
    is_running_ = !round.empty();
  }
  if (round.empty()) return;
  unfinished_ = round.size() + 1;
  const std::int64_t now_ms = unix_time_ms();
  for (const auto& earpiece : round) {
    // The socket would not be sent the lines, whose verbs would still run.
    earpiece->expires_ms != 0 && earpiece->expires_ms <= now_ms ? finish_one() : submit(earpiece);
  }
  finish_one();
}

void Earpieces::submit(const std::shared_ptr<const Earpiece>& earpiece) {
  auto message = std::make_shared<std::string>();
  Job job{.player = earpiece->player};
  job.run = [this, earpiece, message](Desk& desk) {
    // While it was queued, he may have stopped listening or moved.
    const std::shared_ptr<const Earpiece> latest = find(earpiece->player);
    if (!latest || latest->worker != earpiece->worker || latest->socket != earpiece->socket) return;
    JsonWriter json;
    if (latest->listen(desk, json.open_object().key("type").string("speech"))) *message = json.close_object().take();
  };
  job.done = [this, earpiece, message](const std::exception_ptr& fault) {
    if (!fault && !message->empty()) {
      front_.post(earpiece->worker,
                  [this, earpiece, message] { front_.push(earpiece->worker, earpiece->socket, *message); });
    }
    finish_one();
  };
  keeper_.submit(std::move(job));
}

std::shared_ptr<const Earpiece> Earpieces::find(const std::string& player) {
  const std::lock_guard lock(mutex_);
  const auto found = by_player_.find(player);
  return found != by_player_.end() ? found->second : nullptr;
}

void Earpieces::finish_one() {
  if (--unfinished_ == 0) plan_round();
}

void Earpieces::plan_round() {
  front_.post(
      0, [this] { start_round(); }, kBetweenRoundsMs);
}

}  // namespace burgh::server
