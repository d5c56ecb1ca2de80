#pragma once

#include <memory>
#include <optional>

#include "server/http/routes.hpp"
#include "server/ledger/ledger.hpp"

namespace burgh::server {

void add_ledger_route(Routes& routes, Ledger& ledger);

/// A responder that tells the ledger of a line as a 200 is sent, if there is a line by then. So a turn that was
/// undone, or is only repeated, is not counted.
[[nodiscard]] Responder noting_in(Ledger& ledger, Responder responder, std::shared_ptr<std::optional<HeardLine>> line);

}  // namespace burgh::server
