#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "authoring/source/diagnostics.hpp"
#include "burgh/burgh.hpp"
#include "server/front/front.hpp"
#include "server/model/model_options.hpp"
#include "server/opensim/actors.hpp"

namespace burgh::server {

struct ServiceOptions {
  FrontOptions front;
  std::string database;
  std::string voice_folder;
  std::string town_folder;  ///< Empty when the town is not served from its files.
  std::optional<std::int64_t> start_ms;
  bool hold_packs = false;
  ModelOptions model;
  Actors actors;
  /// For what actors remember, beside a town. With none there is no town, and the pack is the actors' talk.
  std::optional<std::string> actors_database;
};

/// The whole server. It serves from when it is made until it is destroyed, which sends the replies that are owed.
class Service {
 public:
  /// Throws a std::runtime_error that says why it cannot start.
  Service(const TownPack& pack, const ServiceOptions& options);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  [[nodiscard]] std::string url() const;
  /// As `Front::call`.
  void call(Call call, std::function<void(Response)> answered);

  /// The town has been built again, or has failed to be. Any one thread may call these.
  void offer(const TownPack& pack);
  void keep_old_town(const Diagnostics& diagnostics);
  /// The actor files have been read again.
  void offer(const Actors& actors, const Diagnostics& diagnostics);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace burgh::server
