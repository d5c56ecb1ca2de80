#pragma once

#include <memory>
#include <string_view>

#include "cli/command.hpp"
#include "cli/talker.hpp"

namespace burgh::server {
class Ledger;
}

namespace burgh::cli {

/// Tells the miss ledger of `burgh talk`'s lines. It does nothing in a build without the server.
class TalkLedger {
 public:
  TalkLedger(const Arguments& arguments, const TownPack& pack);

  /// `line` has just been given its reply.
  void note(const World& world, Talker& talker, std::string_view line, const burgh_reply& reply) const;

 private:
  std::shared_ptr<server::Ledger> ledger_;
};

}  // namespace burgh::cli
