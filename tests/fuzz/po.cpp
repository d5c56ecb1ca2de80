// Translations. An input is a PO file. If it can be read, it is written and read again, and a town speaks from it.

#include "authoring/lang/po_file.hpp"
#include "authoring/source/unsaved_files.hpp"
#include "play.hpp"
#include "towns.hpp"

namespace burgh::fuzz {
namespace {

/// The first entries of a file.
std::string start_of(const std::string& po) {
  constexpr std::size_t kBytes = 2000;
  return po.substr(0, po.find("\n\n", kBytes));
}

std::optional<PoFile> po_of(std::string_view bytes, Diagnostics& diagnostics) {
  const UnsavedFiles::Texts texts{{"input", std::string(bytes)}};
  const UnsavedFiles unsaved(texts);
  return read_po("input", diagnostics);
}

class PoHarness final : public Harness {
 public:
  PoHarness() { town_.strip(); }

  std::vector<std::string> seeds() override {
    std::vector<std::string> all;
    for (const char* folder : {"tests/fuzz/town", "examples"}) {
      for (const auto& file : files_under(folder, ".po")) all.push_back(start_of(content_of(file)));
    }
    all.emplace_back(
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n\n"
        "msgctxt \"npc/odile/job\"\r\nmsgid \"baker\"\r\nmsgstr \"B\xe4 \\344\"\r\n# The end.");
    return all;
  }

  void run(std::string_view input) override {
    Diagnostics diagnostics;
    const std::optional<PoFile> po = po_of(input, diagnostics);
    expect_sound_report(diagnostics, !po);
    if (!po) return;

    const std::string written = write_po(*po);
    // It is UTF-8 whatever its header says, which `burgh lang` would have put right.
    const std::optional<PoFile> again = po_of("\uFEFF" + written, diagnostics);
    expect(again && again->entries.size() == po->entries.size(), "a PO file that Burgh writes can be read", written);
    for (std::size_t at = 0; at < po->entries.size(); ++at) {
      const auto words = [&](const PoFile& file) {
        const PoEntry& it = file.entries[at];
        return std::tie(it.context, it.source, it.text, it.source_plural, it.further_plurals, it.is_fuzzy,
                        it.is_obsolete);
      };
      expect(words(*po) == words(*again), "writing a PO file keeps each entry", written);
    }

    if (!is_chosen(input, 64)) return;
    town_.write("lang/de.po", input);
    // The player speaks German at times that three divides.
    town_.compile_and_play(Game::kTalk | Game::kStreet, 3 * (hash_text(input) % 1'000'000));
  }

 private:
  Workshop town_;
};

}  // namespace

Harness& po_harness() {
  static PoHarness harness;
  return harness;
}

}  // namespace burgh::fuzz
