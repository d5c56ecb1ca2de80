#include "harness/towns.hpp"

#include <fstream>
#include <stdexcept>

#include <fmt/core.h>

#include "authoring/town/compile.hpp"

namespace burgh::bench {

std::filesystem::path town_folder(std::string_view name) {
  return std::filesystem::path(BURGH_BENCH_DIR) / name;
}

void write_text(const std::filesystem::path& file, const std::string& text) {
  std::filesystem::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << text << std::flush))
    throw std::runtime_error("cannot write " + file.string());
}

std::string read_text(const std::filesystem::path& file) {
  const Result<Bytes> bytes = read_file(file);
  if (!bytes) throw std::runtime_error(bytes.error().message);
  return {reinterpret_cast<const char*>(bytes->data()), bytes->size()};
}

Bytes build_town(const std::filesystem::path& folder, Warnings warnings) {
  Diagnostics diagnostics;
  std::optional<Bytes> pack = compile_town(folder, diagnostics);
  if (pack && (warnings == Warnings::kAllow || diagnostics.sorted().empty())) return std::move(*pack);
  std::string report = "the town has faults:";
  for (const Diagnostic& diagnostic : diagnostics.sorted()) report += "\n" + to_string(diagnostic);
  throw std::runtime_error(report);
}

Bytes build_talkers(std::string_view name, std::span<const std::string> scripts, Warnings warnings) {
  const std::filesystem::path folder = town_folder(name);
  std::filesystem::remove_all(folder / "talk");
  write_text(folder / "town.yaml", "level: {size_m: [8, 8]}\nplaces:\n  spot1: {at: [4, 4]}\n");
  std::string characters;
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    characters += fmt::format("- {{id: npc{}, place: spot1}}\n", i);
    write_text(folder / "talk" / fmt::format("npc{}.talk", i), scripts[i]);
  }
  write_text(folder / "npcs" / "all.yaml", characters);
  return build_town(folder, warnings);
}

}  // namespace burgh::bench
