#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "authoring/source/diagnostics.hpp"
#include "burgh/burgh.hpp"

namespace burgh::opensim {
class Company;
}

namespace burgh::server {

/// A folder of actor files, ready to be served.
struct Actors {
  std::shared_ptr<const opensim::Company> company;
  bool is_usable = false;        ///< The folder and its settings could be read.
  std::optional<TownPack> talk;  ///< Nothing while a talk file is faulty.
  bool has_talk = false;         ///< Somebody is in `talk`.
};

/// A faulty actor is reported, and answers with her fault. From a town's folder, only the settings are read.
[[nodiscard]] Actors read_actors(const std::filesystem::path& folder, bool is_town, Diagnostics& diagnostics);

/// A town with nobody in it, for a server that has no other.
[[nodiscard]] TownPack empty_town();

}  // namespace burgh::server
