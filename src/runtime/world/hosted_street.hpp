#pragma once

#include <deque>
#include <vector>

#include "runtime/street/street.hpp"
#include "runtime/world/hosted_talk.hpp"

namespace burgh::api {

/// A world's street, with what its last call has lent out.
struct HostedStreet {
  explicit HostedStreet(HostedTalk& talk) : street(talk.town.plan(), talk.town.reach_index(), talk.players.board()) {}

  street::Street street;
  std::vector<burgh_speech> speeches;
  std::deque<LentReply> replies;
};

/// It is made when a player first listens.
inline HostedStreet& street_of(HostedTalk& talk) {
  if (!talk.street) {
    talk.street = std::make_shared<HostedStreet>(talk);
    talk.conversations.tell(&talk.street->street);
  }
  return *talk.street;
}

}  // namespace burgh::api
