#include "opensim/shifts/stage.hpp"

#include <fmt/core.h>

#include "opensim/actors/names.hpp"

namespace burgh::opensim {

Billing::Billing(const Actor& actor, bool has_talk)
    : name(actor.name),
      npc(",\"npc\":" + json_text(actor.name)),
      person(fmt::format(R"(,"fname":{},"lname":{},"gender":{})", json_text(actor.first_name),
                         json_text(actor.last_name), json_text(actor.gender))),
      zone(",\"zone\":" + actor.zones_json),
      autospawn(actor.autospawn),
      talks(has_talk) {
  for (const auto& [key, animation] : actor.animations) {
    animations += fmt::format(",{}:{}", json_text(key), json_text(animation));
  }
  for (const std::string& each : actor.zones) zones.push_back(name_key(each));
}

std::string profile_members(const Profile& profile) {
  return fmt::format(R"(,"pabout":{},"pimage":{},"auuid":{},"iuuid":{})", json_text(profile.about),
                     json_text(profile.image), json_text(profile.about_uuid), json_text(profile.image_uuid));
}

}  // namespace burgh::opensim
