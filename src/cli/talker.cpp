#include "cli/talker.hpp"

namespace burgh::cli {

Talker::Talker(const Pack& pack, const World& world, burgh_resident speaker) : pack_(pack), world_(world), talk_(pack) {
  speaker_ = pack.find<Resident>(world.describe(speaker).id);
}

const Reply& Talker::greet(TimeMs time_ms) {
  talk_.greet(scene(time_ms), reply_);
  return reply_;
}

const Reply& Talker::say(TimeMs time_ms, std::string_view line) {
  talk_.say(scene(time_ms), line, reply_);
  return reply_;
}

const Reply& Talker::choose(TimeMs time_ms, std::string_view option_id) {
  talk_.choose(scene(time_ms), option_id, reply_);
  return reply_;
}

burgh_status Talker::status(Ref<Resident> resident, TimeMs time_ms) const {
  return world_.where(world_.resident_at(resident.index()), time_ms);
}

double Talker::fact(Ref<Fact> fact, TimeMs /*time_ms*/) const {
  return pack_[fact].start;
}

bool Talker::present(Ref<Resident> resident, TimeMs time_ms) const {
  return status(resident, time_ms).pose.present;
}

std::string_view Talker::doing(const Speaker& /*speaker*/, TimeMs time_ms) const {
  const char* word = status(speaker_, time_ms).doing;
  return word == nullptr ? "" : word;
}

bool Talker::off_duty(const Speaker& /*speaker*/, TimeMs time_ms) const {
  return status(speaker_, time_ms).off_duty;
}

}  // namespace burgh::cli
