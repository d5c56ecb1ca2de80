#include "server/opensim/opensim_routes.hpp"

#include <span>

#include "opensim/shifts/box_office.hpp"
#include "runtime/core/hash.hpp"
#include "server/keeper/mirror.hpp"
#include "server/story/reply_json.hpp"

namespace burgh::server {
namespace {

using opensim::BoxOffice;
using opensim::Question;

/// Its values come from a form in the body, or else from the query.
Question question_in(const Request& request) {
  return {[&request](std::string_view name) {
            std::optional<std::string> value =
                request.body.empty() ? std::nullopt : Request{.query = request.body}.text(name);
            return value ? value : request.text(name);
          },
          request.time_ms};
}

/// For use in a `catch`. Scripts test `err`, so every failure is a 200.
Response current_rebuff(std::size_t most_bytes) {
  std::string message;
  try {
    throw;
  } catch (const opensim::Rebuff& rebuff) {
    message = rebuff.message;
  } catch (const StoreError&) {
    message = "the database cannot be used now; the server's log says why";
  } catch (...) {
    message = current_refusal().message;
  }
  return {.body = opensim::error_reply(message, most_bytes)};
}

Response rebuff_for(const Request& request) {
  std::size_t most_bytes = opensim::kUsualReplyBytes;
  try {
    most_bytes = question_in(request).most_bytes();
  } catch (...) {
    return current_rebuff(most_bytes);
  }
  return current_rebuff(most_bytes);
}

struct Line {
  opensim::Talker talker;
  std::string avatar;
  std::optional<std::string> name;
  std::optional<std::string> text;  ///< Nothing for a greeting.
  std::size_t most_bytes = 0;
  std::string reply;
};

/// No position is given, since only the simulator knows where she really stands.
void answer_line(Line& line, Desk& desk) {
  const burgh_turn turn{.player = line.avatar.c_str(),
                        .time_ms = line.talker.is_of_town ? desk.now_ms : line.talker.time_ms,
                        .resident = desk.world.find_resident(line.talker.id),
                        .name = line.name ? line.name->c_str() : nullptr};
  const burgh_reply& reply = line.text ? desk.world.say(turn, *line.text) : desk.world.greet(turn);
  std::vector<std::string_view> beats;
  for (const burgh_beat& beat : std::span(reply.beats, reply.beat_count)) beats.push_back(beat_text(reply, beat));
  line.reply = opensim::talk_reply(beats, reply.open, line.most_bytes);
}

/// What was said is part of the receipt's id, so one that a script uses again for another line is no repeat.
std::optional<OnlyOnce> only_once(const std::shared_ptr<Line>& line, const std::optional<std::string>& request_id) {
  if (!request_id) return std::nullopt;
  const std::uint64_t hash =
      combine(combine(hash_text(*request_id), hash_text(line->talker.id)), hash_text(line->text.value_or("")));
  const auto conclude = [line](const std::exception_ptr& fault) {
    if (fault) std::rethrow_exception(fault);
    const auto bytes = std::as_bytes(std::span(line->reply));
    return Bytes(bytes.begin(), bytes.end());
  };
  const auto repeat = [line](std::span<const std::byte> kept) {
    line->reply.assign(reinterpret_cast<const char*>(kept.data()), kept.size());
  };
  return OnlyOnce{line->avatar, "opensim/" + hash_to_text(hash), conclude, repeat};
}

}  // namespace

/// What one worker answers with. Only its thread uses it.
struct OpenSimRoutes::Booth {
  void catch_up(std::int64_t now_ms) {
    if (mirror && mirror->refresh(now_ms).everyone) office->forget_cast();
  }

  std::optional<Mirror> mirror;
  std::optional<BoxOffice> office;
  std::uint64_t edition = 0;
  std::int64_t asked_ms = 0;
};

OpenSimRoutes::OpenSimRoutes(Routes& routes, Front& front, Keeper& keeper, const Actors& actors,
                             std::optional<KeeperOptions> own_keeper)
    : front_(front), keeper_(keeper), own_options_(std::move(own_keeper)), booths_(front.workers()) {
  offer(actors);
  const auto add = [&](const char* path, BoxOffice::Route route) {
    for (const char* method : {"GET", "POST"}) {
      routes.add(method, path, Access::kGame, [this, route](const Request& request, const Responder& responder) {
        try {
          responder.send({.body = booth_for(request).office->answer(route, question_in(request))});
        } catch (...) {
          responder.send(rebuff_for(request));
        }
      });
    }
  };
  add("/opensim/shift", BoxOffice::Route::kShift);
  add("/opensim/friends", BoxOffice::Route::kFriends);
  add("/opensim/roster", BoxOffice::Route::kRoster);
  routes.add("POST", "/opensim/talk", Access::kGame, [this](const Request& request, const Responder& responder) {
    try {
      talk(request, responder);
    } catch (...) {
      responder.send(rebuff_for(request));
    }
  });
}

OpenSimRoutes::~OpenSimRoutes() = default;

void OpenSimRoutes::offer(const Actors& actors) {
  {
    const std::lock_guard lock(mutex_);
    company_ = actors.company;
    ++edition_;
  }
  if (!own_options_ || !actors.talk) return;
  if (own_keeper_) return own_keeper_->offer_pack(*actors.talk);
  if (!actors.has_talk) return;
  auto keeper = std::make_unique<Keeper>(*actors.talk, *own_options_);
  const std::lock_guard lock(mutex_);
  own_keeper_ = std::move(keeper);
}

OpenSimRoutes::Booth& OpenSimRoutes::booth_for(const Request& request) {
  std::unique_ptr<Booth>& booth = booths_[request.worker];
  // Only now, so that a server which no region calls keeps no second world.
  if (!booth) {
    auto made = std::make_unique<Booth>();
    if (own_options_) {
      made->mirror.emplace(keeper_, [this, worker = request.worker] {
        front_.post(worker, [this, worker] { booths_[worker]->catch_up(booths_[worker]->asked_ms); });
      });
    }
    made->office.emplace(nullptr, made->mirror ? &made->mirror->world() : nullptr);
    booth = std::move(made);
  }
  if (booth->edition != edition_) {
    const std::lock_guard lock(mutex_);
    booth->office->use(company_);
    booth->edition = edition_;
  }
  booth->catch_up(booth->asked_ms = request.time_ms);
  return *booth;
}

void OpenSimRoutes::talk(const Request& request, const Responder& responder) {
  const Question question = question_in(request);
  auto line = std::make_shared<Line>();
  line->most_bytes = question.most_bytes();
  line->talker = booth_for(request).office->talker(question);
  line->avatar = question.needed("avatar");
  line->name = question.text("name");
  line->text = question.text("text");
  Keeper* keeper = &keeper_;
  if (own_options_ && !line->talker.is_of_town) {
    const std::lock_guard lock(mutex_);
    keeper = own_keeper_.get();
  }
  if (keeper == nullptr) throw opensim::Rebuff{"her talk could not be loaded; the server's log says why"};
  keeper->submit({.player = line->avatar,
                  .run = [line](Desk& desk) { answer_line(*line, desk); },
                  .done =
                      [line, responder](const std::exception_ptr& fault) {
                        try {
                          if (fault) std::rethrow_exception(fault);
                          responder.send({.body = std::move(line->reply)});
                        } catch (...) {
                          responder.send(current_rebuff(line->most_bytes));
                        }
                      },
                  .once = only_once(line, question.text("request_id"))});
}

}  // namespace burgh::server
