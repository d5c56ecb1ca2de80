#include "authoring/voice/speech_command.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "authoring/lang/catalog.hpp"
#include "authoring/voice/process.hpp"
#include "runtime/core/hash.hpp"
#include "runtime/talk/tongue.hpp"

namespace burgh {
namespace {

constexpr std::chrono::seconds kLongestSpeech{300};
constexpr std::array<std::string_view, 5> kSpeechBlanks{"voice", "lang", "out", "file", "text"};

Result<std::vector<std::string>> split_command(std::string_view written) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char letter : written) {
    const bool is_gap = quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n');
    if (!is_gap && !in_word) words.emplace_back();
    in_word = !is_gap;
    if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else if (!is_gap) {
      words.back() += letter;
    }
  }
  if (quote != 0) return fail(Fault::kArgument, "the command has a quote that is never closed");
  if (words.empty()) return fail(Fault::kArgument, "the command is empty");
  return words;
}

/// Puts `fill(name)` for each `{name}`. What it gives is not read again.
template <class Fill>
std::string fill_blanks(std::string_view word, const Fill& fill) {
  std::string filled;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const std::size_t end = word[at] == '{' ? word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1) : word.npos;
    if (end == word.npos || end == at + 1 || word[end] != '}') {
      filled += word[at];
    } else {
      filled += fill(word.substr(at + 1, end - at - 1));
      at = end;
    }
  }
  return filled;
}

/// Whether the word is `{text}` or `--option={text}`. Inside anything longer, such as a script, text could be code.
bool holds_text_apart(std::string_view word) {
  return word == "{text}" ||
         (word.starts_with('-') && word.find_first_of(" ={") == word.find("={text}") && word.ends_with("={text}"));
}

std::string word_fault(std::string_view word, bool is_program, std::string_view before) {
  std::string fault;
  std::ignore = fill_blanks(word, [&](std::string_view name) {
    if (std::ranges::count(kSpeechBlanks, name) == 0) {
      fault = fmt::format(
          "the command has {{{}}}, but only {{voice}}, {{lang}}, {{out}}, {{file}} and {{text}} are filled in", name);
    } else if (is_program) {
      fault = "the command starts with a program's name";
    } else if (name == "text" && (!holds_text_apart(word) || before == "-c")) {
      fault =
          "{text} must be an argument by itself, so that no line is taken for code; a script can read the text on "
          "its standard input";
    }
    return "";
  });
  return fault;
}

/// No program takes what starts with a space for an option, a file of options or a path.
std::string as_operand(const std::string& text) {
  const char first = text.empty() ? ' ' : text.front();
  const bool is_letter = (first & 0x80) != 0 || ((first | 0x20) >= 'a' && (first | 0x20) <= 'z');
  return is_letter ? text : " " + text;
}

bool is_plain_voice(std::string_view voice) {
  const auto is_plain = [](char c) {
    return (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') ||
           std::string_view(" _-+./:").find(c) != std::string_view::npos;
  };
  return !voice.starts_with('-') && std::ranges::all_of(voice, is_plain);
}

std::string last_complaint(const std::filesystem::path& path) {
  constexpr std::size_t kLongest = 200;
  std::ifstream file(path);
  std::string last;
  for (std::string line; std::getline(file, line);) {
    if (!line.empty()) last = line.substr(0, kLongest);
  }
  return last.empty() ? "" : ": " + last;
}

}  // namespace

SpeechCommand SpeechCommand::espeak(std::string own_language) {
  SpeechCommand command = parse("espeak-ng -b 1 -v {voice} -w {out} --stdin").value();
  command.own_language_ = std::move(own_language);
  return command;
}

Result<SpeechCommand> SpeechCommand::parse(std::string_view written) {
  Result<std::vector<std::string>> words = split_command(written);
  if (!words) return tl::unexpected(words.error());
  for (std::size_t at = 0; at < words->size(); ++at) {
    const std::string fault = word_fault((*words)[at], at == 0, at == 0 ? "" : (*words)[at - 1]);
    if (!fault.empty()) return fail(Fault::kArgument, fault);
  }
  SpeechCommand command;
  command.words_ = std::move(*words);
  return command;
}

std::uint64_t SpeechCommand::hash() const {
  std::uint64_t hash = 0;
  for (const std::string& word : words_) hash = combine(hash, hash_text(word));
  return hash;
}

std::string SpeechCommand::voice_for(const WantedClip& clip) const {
  if (clip.voice.empty()) return clip.language;
  if (!is_default()) return clip.voice;
  // espeak-ng's voices are an accent, a variant or `accent+variant`, and only a variant suits every language.
  const std::size_t plus = clip.voice.find('+');
  const std::optional<std::string> accent = canonical_tag(clip.voice.substr(0, plus));
  if (accent && (clip.language == own_language_ || base_language(*accent) == base_language(clip.language)))
    return clip.voice;
  return accent && plus == std::string::npos ? clip.language : clip.language + "+" + clip.voice.substr(plus + 1);
}

Result<Wave> SpeechCommand::speak(const WantedClip& clip, const std::filesystem::path& scratch) const {
  const Streams streams{scratch.string() + ".txt", scratch.string() + ".out", scratch.string() + ".log"};
  const std::string wave_file = scratch.string() + ".wav";
  if (!(std::ofstream(streams.input, std::ios::binary) << clip.words << '\n' << std::flush))
    return fail(Fault::kIo, "cannot write " + streams.input.string());
  std::error_code ignored;
  std::filesystem::remove(wave_file, ignored);

  const std::map<std::string_view, std::string> values{{"voice", voice_for(clip)},
                                                       {"lang", clip.language},
                                                       {"out", wave_file},
                                                       {"file", streams.input.string()},
                                                       {"text", as_operand(clip.words)}};
  std::map<std::string_view, bool> uses;
  std::vector<std::string> arguments;
  arguments.reserve(words_.size());
  for (const std::string& word : words_) {
    arguments.push_back(fill_blanks(word, [&](std::string_view name) {
      uses[name] = true;
      return values.at(name);
    }));
  }
  if (uses["voice"] && !is_plain_voice(clip.voice)) {
    return fail(Fault::kArgument,
                fmt::format("the voice \"{}\" is not passed on; a voice has letters, digits, spaces and "
                            "_ - + . / : alone, and starts with no \"-\"",
                            clip.voice));
  }
  if (const Result<void> run = run_process(arguments, streams, kLongestSpeech); !run) {
    const Error& error = run.error();
    return fail(error.fault, error.message + (error.fault == Fault::kNotFound ? "" : last_complaint(streams.errors)));
  }
  Result<Wave> wave = read_wave(uses["out"] ? std::filesystem::path(wave_file) : streams.output, WaveReading::kWhole);
  if (wave) return wave;
  return fail(Fault::kDamaged, fmt::format("{} gave no WAV sound {} ({}){}", words_.front(),
                                           uses["out"] ? "in {out}" : "on its standard output", wave.error().message,
                                           last_complaint(streams.errors)));
}

}  // namespace burgh
