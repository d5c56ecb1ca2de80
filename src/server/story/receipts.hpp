#pragma once

#include "server/story/asking.hpp"

namespace burgh::server {

/// Like `answer_after_writing`. If the request has a `request_id`, in its body or in the query of a `DELETE`, a repeat
/// does nothing and gets the first one's reply, from any replica. That holds for a refusal too, since a copy that was
/// delayed on its way might else succeed after the client had been told no.
void answer_once(Keeper& keeper, const Request& request, const Responder& responder, std::string player, DeskWork work);
/// The same, with a receipt that is the town's and so outlasts the player.
void answer_once_for_town(Keeper& keeper, const Request& request, const Responder& responder, std::string player,
                          DeskWork work);

}  // namespace burgh::server
