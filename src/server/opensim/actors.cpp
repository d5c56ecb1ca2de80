#include "server/opensim/actors.hpp"

#include "opensim/actors/talk_pack.hpp"
#include "opensim/shifts/company.hpp"

namespace burgh::server {

Actors read_actors(const std::filesystem::path& folder, bool is_town, Diagnostics& diagnostics) {
  const opensim::ActorFolder files =
      is_town ? opensim::read_town_settings(folder, diagnostics) : opensim::read_actor_folder(folder, diagnostics);
  Actors actors{std::make_shared<const opensim::Company>(files), files.is_usable};
  if (is_town || !files.is_usable) return actors;
  try {
    if (const std::optional<Bytes> pack = opensim::compile_talk_pack(files, diagnostics)) actors.talk.emplace(*pack);
  } catch (const std::exception& error) {
    diagnostics.error("cannot-write", {folder.string()}, error.what());
  }
  actors.has_talk = actors.talk && opensim::has_talk(files);
  return actors;
}

TownPack empty_town() {
  Diagnostics ignored;
  return TownPack(opensim::compile_talk_pack({}, ignored).value());
}

}  // namespace burgh::server
