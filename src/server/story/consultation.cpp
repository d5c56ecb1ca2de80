#include "server/story/consultation.hpp"

namespace burgh::server {
namespace {

/// For the second job of whoever made the call.
constexpr std::chrono::milliseconds kTimeToHandBack{2000};
constexpr std::chrono::milliseconds kBetweenGlances{100};

}  // namespace

std::chrono::milliseconds Consultation::patience() const {
  return model_.client()->options().timeout + kTimeToHandBack;
}

void Consultation::begin(std::string player, DeskWork work) {
  player_ = std::move(player);
  work_ = std::move(work);
  run_job();
}

void Consultation::run_job() {
  answer_after_writing(keeper_, Responder(shared_from_this()), player_, work_);
}

const burgh_reply* Consultation::concluded(const burgh_fenced& fenced) {
  outcome_ = fenced.reply->kind == BURGH_REPLY_GENERATED ? "generated" : fenced.stopped;
  if (answer_ && answer_->failure != nullptr) outcome_ = answer_->failure;
  return fenced.reply;
}

const burgh_reply* Consultation::say(Desk& desk, const burgh_turn& turn, std::string_view line, std::uint64_t request,
                                     LastTurn& last) {
  LastTurn::WithModel& noted = last.with_model;
  const bool is_noted = noted.prompt_id != 0 && noted.request == request;
  if (!is_noted && (answer_ || has_waited_)) throw Refusal{409, "wrong-seq", "a later line has taken this one's place"};
  if (answer_) {
    const char* text = answer_->failure == nullptr ? answer_->text.c_str() : nullptr;
    return concluded(desk.world.hand_back(turn, question_->prompt_id, text, answer_->verb.c_str()));
  }
  if (is_noted) {
    has_waited_ = true;
    // The town's clock may have been set back since the note was made.
    const bool may_yet_come = desk.now_ms < noted.until_ms && Steady::now() < began_ + patience();
    if (may_yet_come && !model_.client()->courier().is_stopped()) return nullptr;
    return concluded(desk.world.hand_back(turn, noted.prompt_id, nullptr));
  }
  const burgh_fenced fenced = desk.world.say_or_prompt(turn, line);
  if (fenced.prompt == nullptr) return concluded(fenced);
  question_ = model_.client()->question(*fenced.prompt);
  noted = {request, fenced.prompt->id, desk.now_ms + patience().count()};
  keep_last_turn(desk, last);
  return nullptr;
}

void Consultation::send(Response response) {
  const auto self = shared_from_this();
  if (response.status != kNoReplyYet) {
    if (response.status == 200 && outcome_ != nullptr) model_.count_line(outcome_);
    responder_.send(std::move(response));
  } else if (has_waited_) {
    model_.client()->courier().run_at(Steady::now() + kBetweenGlances, [self] { self->run_job(); });
  } else {
    model_.client()->ask(*question_, [self, asked = Steady::now()](ModelAnswer answer) {
      self->model_.count_call(answer, Steady::now() - asked);
      self->answer_ = std::move(answer);
      self->run_job();
    });
  }
}

}  // namespace burgh::server
