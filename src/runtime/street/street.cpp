#include "runtime/street/street.hpp"

#include <algorithm>

#include "runtime/street/hearing.hpp"
#include "runtime/street/pace.hpp"

namespace burgh::street {
namespace {

constexpr std::size_t kMostHushes = 1024;
constexpr std::size_t kMostVoices = 256;

}  // namespace

Street::Street(Plan& plan, const ReachIndex& index, Board& board)
    : plan_(&plan),
      pack_(&plan.tools().pack),
      index_(&index),
      board_(&board),
      gates_(*pack_),
      repertoire_(*pack_),
      sight_(plan),
      hushes_(kMostHushes) {}

void Street::keep_time(TimeMs now_ms) {
  if (now_ms < latest_ms_ - kClockSlackMs) {
    hushes_ = Rests(kMostHushes);
    voices_.clear();
    latest_ms_ = now_ms;
  }
  latest_ms_ = std::max(latest_ms_, now_ms);
}

std::span<const Speech> Street::listen(const Passerby& passerby) {
  heard_.clear();
  keep_time(passerby.time_ms);
  Listener& listener = listeners_.admit(passerby.player, passerby.time_ms);
  if (passerby.time_ms < listener.listened_ms) return {};
  listener.listened_ms = passerby.time_ms;
  if (!pack_->all<Patter>().empty()) Hearing(*this, passerby, listener).run();
  return heard_;
}

void Street::note_reply(std::string_view player, Ref<Resident> speaker, TimeMs now_ms, TimeMs until_ms, Reply& reply) {
  keep_time(now_ms);
  const std::uint64_t id = hash_text(plan_->subject(speaker).id);
  hushes_.set(id, until_ms + kHushMs, now_ms);
  const TimeMs end_ms = now_ms + reading_ms(reply) + kBreathMs;
  std::erase_if(voices_, [&](const Voice& voice) { return voice.until_ms <= now_ms; });
  if (voices_.size() == kMostVoices) voices_.erase(voices_.begin());
  voices_.push_back({plan_->leg(speaker, now_ms).spot(now_ms), end_ms});

  if (listeners_.find(player) == nullptr) return void(pace_emotes(*pack_, reply, now_ms, now_ms));
  Listener& listener = listeners_.admit(player, now_ms);
  listener.floor_ms = end_ms;
  queue_emotes(*pack_, listener, id, reply, now_ms);
}

void Street::note_parting(std::string_view resident_id, TimeMs now_ms) {
  keep_time(now_ms);
  hushes_.set(hash_text(resident_id), now_ms + kHushMs, now_ms);
}

void Street::take_over(Street& old) {
  listeners_ = std::move(old.listeners_);
  listeners_.forget_who_is_near();
  latest_ms_ = old.latest_ms_;
  hushes_ = old.hushes_;
}

}  // namespace burgh::street
