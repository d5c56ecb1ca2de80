#include "server/desk/scholar.hpp"

#include <algorithm>

#include "authoring/source/files_read.hpp"
#include "authoring/town/compile.hpp"
#include "server/http/response.hpp"

namespace burgh::server::desk {
namespace {

/// It is no std::exception, so that no reader takes it for a fault of its own.
struct Trespass {
  std::filesystem::path file;
};

Refusal stopping() {
  return {503, "busy", "the server is stopping"};
}

}  // namespace

Trial Scholar::compile(const UnsavedFiles::Texts& texts) const {
  Diagnostics diagnostics;
  Catalog catalog;
  std::vector<NameUse> names;
  const auto progress = [this](std::string_view /*task*/, std::size_t /*done*/, std::size_t /*total*/) {
    if (is_stopping_) throw stopping();
  };
  std::optional<Bytes> bytes;
  {
    const UnsavedFiles unsaved(texts);
    const NamesSeen seen(names);
    bytes = compile_town(folder_.root(), diagnostics, {.progress = progress, .catalog = &catalog});
  }
  if (bytes) {
    return {std::make_shared<const Study>(
        Study{Pack::open(std::move(*bytes)).value(), std::move(catalog), std::move(names)})};
  }
  const std::vector<Diagnostic> faults = diagnostics.sorted();
  const auto error = std::ranges::find(faults, Severity::kError, &Diagnostic::severity);
  return {nullptr, error == faults.end() ? "the town could not be built" : error->message};
}

Trial Scholar::compile_disk() {
  const FilesRead files([this](const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    read_from_disk_.insert(file);
  });
  return compile({});
}

void Scholar::fenced(const std::function<void()>& work) {
  const auto trespass = [&]() -> std::optional<Trespass> {
    const FilesRead files([this](const std::filesystem::path& file) {
      const std::scoped_lock lock(mutex_);
      if (!read_from_disk_.contains(file) && !folder_.holds(file)) throw Trespass{file};
    });
    try {
      work();
      return std::nullopt;
    } catch (const Trespass& caught) {
      return caught;
    }
  };
  if (!trespass()) return;
  compile_disk();
  if (const std::optional<Trespass> again = trespass()) {
    throw Refusal{403, "outside-town",
                  "this would make the town read " + again->file.string() + ", which is outside its folder"};
  }
}

std::vector<Diagnostic> Scholar::check(const UnsavedFiles::Texts& texts) {
  std::optional<editor::Analysis> analysis;
  fenced([&] { analysis = editor::analyse(folder_.root(), texts, [this] { return is_stopping_.load(); }); });
  if (!analysis) throw stopping();
  editor::Vocabulary& words = analysis->vocabulary;
  if (!analysis->has_errors()) sound_vocabulary_ = words;
  for (const auto& [kind, names] : sound_vocabulary_) words[kind].insert(names.begin(), names.end());
  const std::scoped_lock lock(mutex_);
  vocabulary_ = std::make_shared<const editor::Vocabulary>(std::move(words));
  return std::move(analysis->diagnostics);
}

Trial Scholar::attempt(const UnsavedFiles::Texts& texts) {
  // The files that the town reads are noted before a first, broken save can hide them.
  if (!versions_) current();
  Trial trial;
  fenced([&] { trial = compile(texts); });
  return trial;
}

void Scholar::adopt(Trial trial, Versions versions) {
  if (trial.study) sound_ = trial.study;
  current_ = std::move(trial);
  versions_ = std::move(versions);
}

const Trial& Scholar::current() {
  // The fault may have been in a level, which has no version here.
  if (Versions now = folder_.list(); now != versions_ || !current_.study) adopt(compile_disk(), std::move(now));
  return current_;
}

std::shared_ptr<const Study> Scholar::sound() {
  const Trial& now = current();
  if (!sound_) throw Refusal{409, "town-broken", "the town has an error: " + now.first_error};
  return sound_;
}

std::shared_ptr<const editor::Vocabulary> Scholar::vocabulary() const {
  const std::scoped_lock lock(mutex_);
  return vocabulary_;
}

}  // namespace burgh::server::desk
