#include <algorithm>
#include <cstdio>
#include <map>
#include <thread>

#include <fmt/core.h>

#include "authoring/town/compile.hpp"
#include "authoring/voice/actor_script.hpp"
#include "authoring/voice/make_clips.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"

namespace burgh::cli {
namespace {

struct VoiceReport {
  std::vector<ClipState> clips;
  std::vector<std::string> unvoiced;
  std::vector<Orphan> orphans;
  std::size_t made = 0;
  std::size_t pruned = 0;

  [[nodiscard]] std::size_t count(ClipState::Kind kind) const {
    return std::ranges::count(clips, kind, &ClipState::kind);
  }
  [[nodiscard]] std::size_t due() const { return std::ranges::count_if(clips, &ClipState::is_due); }
};

SpeechCommand chosen_command(const Arguments& arguments, const Catalog& catalog) {
  if (!arguments.has("--command")) return SpeechCommand::espeak(catalog.language);
  Result<SpeechCommand> command = SpeechCommand::parse(arguments.text("--command"));
  if (!command) wrong_usage(command.error().message);
  return std::move(*command);
}

std::vector<ClipState> chosen_clips(const Arguments& arguments, const Catalog& catalog, const WantedClips& wanted,
                                    const SpeechCommand& command) {
  const std::vector<std::string> languages = chosen_languages(arguments, "--lang");
  for (const std::string& tag : languages) {
    if (tag != catalog.language && std::ranges::count(catalog.files, tag, &LanguageFile::tag) == 0)
      throw Failure{kBadInput, "unknown-language", fmt::format("the town has no lang/{}.po", tag)};
  }
  std::vector<ClipState> clips;
  for (const WantedClip& clip : wanted.clips) {
    // A region says its parent's lines, and its built-in phrases.
    const auto says_it = [&](const std::string& tag) { return (tag + "-").starts_with(clip.language + "-"); };
    if (languages.empty() || std::ranges::any_of(languages, says_it))
      clips.push_back(look_at_clip(catalog.folder, clip, command));
  }
  return clips;
}

std::size_t make_due_clips(const Arguments& arguments, const Catalog& catalog, const SpeechCommand& command,
                           std::vector<ClipState>& clips) {
  const std::size_t jobs =
      arguments.has("--jobs") ? arguments.integer("--jobs", 1, 256) : std::max(std::thread::hardware_concurrency(), 1U);
  Progress progress;
  const Result<std::size_t> made =
      make_clips(catalog.folder, clips, command, jobs,
                 [&](std::size_t done, std::size_t total) { progress.report("making clips", done, total); });
  if (made) return *made;
  throw Failure{
      kBadInput, "cannot-speak",
      made.error().message + (command.is_default() ? "; install it, or name another program with --command" : "")};
}

void export_script(const Arguments& arguments, const Catalog& catalog, const std::vector<ClipState>& clips) {
  const std::filesystem::path file = arguments.text("--script");
  if (file.has_extension() && file.extension() != ".csv") wrong_usage("--script writes a .csv file");
  const std::string script = write_actor_script(clips, catalog);
  const Result<void> written = write_file(file, std::as_bytes(std::span(script)));
  if (!written) throw Failure{kBadInput, "cannot-write", written.error().message};
  if (!arguments.has("--json"))
    fmt::print(stderr, "Wrote {} ({})\n", printable(file.string()), counted(clips.size(), "line"));
}

void print_voice_json(const VoiceReport& report) {
  Json json;
  json.open_object().key("made").integer(static_cast<std::int64_t>(report.made));
  json.key("pruned").integer(static_cast<std::int64_t>(report.pruned)).key("clips").open_array();
  for (const ClipState& clip : report.clips) {
    const WantedClip& line = *clip.wanted;
    json.open_object()
        .key("key")
        .string(line.key)
        .key("line_id")
        .string(line.line_id)
        .key("lang")
        .string(line.language);
    json.key("voice").string_or_null(line.voice).key("text").string(line.words).key("state").string(name_of(clip.kind));
    json.key("length_ms").integer(clip.length_ms).key("error").string_or_null(clip.fault).close_object();
  }
  json.close_array().key("unvoiced").open_array();
  for (const std::string& line_id : report.unvoiced) json.string(line_id);
  json.close_array().key("orphans").open_array();
  for (const Orphan& orphan : report.orphans) {
    json.open_object().key("file").string(orphan.file.string()).key("made").boolean(orphan.is_made);
    json.key("successor").string_or_null(orphan.successor).close_object();
  }
  json.close_array().close_object().print();
}

void print_voice(const VoiceReport& report) {
  std::map<std::string_view, std::vector<std::string_view>> faults;
  for (const ClipState& clip : report.clips) {
    if (!clip.fault.empty()) faults[clip.fault].push_back(clip.wanted->key);
  }
  for (const auto& [fault, keys] : faults) {
    const std::string others = keys.size() == 1 ? "" : fmt::format(" and {} more", keys.size() - 1);
    fmt::print(stderr, "{}{}: {}\n", keys.front(), others, printable(fault));
  }
  for (const Orphan& orphan : report.orphans) {
    fmt::print(
        "Orphan: {} ({}{})\n", printable(orphan.file.string()), orphan.is_made ? "made" : "not made by Burgh",
        orphan.successor.empty() ? "" : fmt::format("; if it still fits, move it to voice/{}.wav", orphan.successor));
  }
  if (report.pruned > 0) fmt::print("Removed {}\n", counted(report.pruned, "orphan"));
  if (!report.unvoiced.empty())
    fmt::print("No clip for {} whose words vary, such as by a number\n", counted(report.unvoiced.size(), "line"));
  fmt::print("{}: {} made now, {} made before, {} recorded, {} still to make\n", counted(report.clips.size(), "clip"),
             report.made, report.count(ClipState::Kind::kMade) - report.made, report.count(ClipState::Kind::kRecorded),
             report.due());
}

int run_voice(const Arguments& arguments) {
  const bool only_checks = arguments.has("--check");
  if (only_checks && arguments.has("--prune")) wrong_usage("--check changes nothing, so it does not go with --prune");
  Catalog catalog;
  const WantedClips wanted = list_wanted_clips(read_town_folder(arguments, {.catalog = &catalog}));
  const SpeechCommand command = chosen_command(arguments, catalog);
  VoiceReport report{chosen_clips(arguments, catalog, wanted, command), wanted.unvoiced};
  if (arguments.has("--script")) {
    export_script(arguments, catalog, report.clips);
  } else if (!only_checks) {
    report.made = make_due_clips(arguments, catalog, command, report.clips);
  }
  report.orphans = find_orphans(catalog.folder, wanted.clips);
  if (arguments.has("--prune")) {
    report.pruned = std::erase_if(
        report.orphans, [](const Orphan& orphan) { return orphan.is_made && std::filesystem::remove(orphan.file); });
  }
  arguments.has("--json") ? print_voice_json(report) : print_voice(report);
  const bool has_faults = std::ranges::any_of(report.clips, [](const ClipState& clip) { return !clip.fault.empty(); });
  return has_faults || (only_checks && report.due() > 0) ? kBadInput : kDone;
}

}  // namespace

Command voice_command() {
  return {"voice",
          "Make the voice clips that are missing or out of date, and list those that no line wants",
          {{"TOWN", "", "A town's folder", Option::kRequired},
           {"--command", "WORDS", "A text-to-speech program, with {voice}, {lang} and {out} (default: espeak-ng)"},
           {"--lang", "TAG", "Only this language", Option::kRepeatable},
           {"--jobs", "N", "Programs at once (default: one a core)"},
           {"--script", "FILE.csv", "Write a script for actors, and make no clips"},
           {"--prune", "", "Remove the orphans that Burgh made. Recordings always stay"},
           {"--check", "", "Change nothing, and fail if a clip is still to make"},
           json_option()},
          run_voice};
}

}  // namespace burgh::cli
