#pragma once

#include "server/story/asking.hpp"

namespace burgh::server {

/// Like `answer_after_writing`, for the town. If the body has a `request_id`, a repeat of the request does nothing and
/// gets the first one's reply, from any replica.
void answer_once(Keeper& keeper, const Request& request, const JsonValue& body, const Responder& responder,
                 DeskWork work);

}  // namespace burgh::server
