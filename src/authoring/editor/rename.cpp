#include "authoring/editor/rename.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <tuple>

#include <fmt/core.h>

#include "authoring/editor/former_names.hpp"
#include "authoring/editor/transcript_names.hpp"
#include "authoring/editor/yaml_edits.hpp"
#include "authoring/gates/gate_tokens.hpp"
#include "authoring/source/source_text.hpp"
#include "authoring/talk/compile_script.hpp"
#include "authoring/talk/street_syntax.hpp"
#include "authoring/yaml/document.hpp"

namespace burgh::editor {
namespace {

bool is_same_name(const NameUse& one, const NameUse& other) {
  return one.name == other.name && one.kind == other.kind;
}

bool knows(const Analysis& analysis, std::string_view kind, const std::string& name) {
  return std::ranges::any_of(analysis.names, [&](const NameUse& use) { return use.name == name && use.kind == kind; });
}

/// Why the new name will not do, or nothing. One that passes needs no quotes anywhere.
std::string name_fault(const Analysis& analysis, const NameUse& use, const std::string& name) {
  const bool is_topic = use.kind == "topic";
  const bool is_cue = is_topic && use.name.starts_with('@');
  if (is_cue != name.starts_with('@'))
    return is_cue ? "a cue's name starts with \"@\"" : "only a cue starts with \"@\"";
  const auto is_plain = [&](char byte) {
    const auto letter = static_cast<unsigned char>(byte);
    return letter >= 0x80 || std::isalnum(letter) != 0 || byte == '_' || byte == '-' || (is_topic && byte == ' ');
  };
  const std::string_view word = std::string_view(name).substr(is_cue ? 1 : 0);
  if (word.empty() || word.starts_with('-') || !std::ranges::all_of(word, is_plain))
    return fmt::format("a new name has only letters, digits, {}\"_\" and \"-\"", is_topic ? "spaces, " : "");
  if (is_topic || name == use.name) return "";
  if (use.kind == "flag" && knows(analysis, "fact", name)) return fmt::format("\"{}\" is a fact", name);
  if (use.kind == "fact" && knows(analysis, "flag", name)) return fmt::format("\"{}\" is a flag", name);
  return knows(analysis, use.kind, name) ? fmt::format("there is already a {} \"{}\"", use.kind, name) : "";
}

/// The prose stays as it is: `[miller]` becomes `[miller|tobias]`.
std::optional<Edit> retarget(const Span& span, const std::string& link, const std::string& name) {
  if (!link.ends_with(']')) return std::nullopt;
  const std::string shown = link.substr(1, std::min(link.find('|'), link.size() - 1) - 1);
  return Edit{span, topic_key(shown) == topic_key(name) ? "[" + shown + "]" : fmt::format("[{}|{}]", shown, name)};
}

std::optional<Edit> respell(const NameUse& use, const Span& span, const std::string& old, const std::string& name) {
  if (old.starts_with('[')) return retarget(span, old, name);
  // A role keeps its name, since the scene's lines start with it.
  if (use.kind == "character" && !use.owner.empty()) return Edit{span, fmt::format("{} = {}", use.owner, name)};
  return Edit{span, use.kind == "topic" && is_transcript(use.where.file) ? topic_key(name) : name};
}

std::string source_of(const std::string& file) {
  Diagnostics ignored;
  return read_source(file, {file}, ignored).value_or("");
}

/// A character's map in her file, or null.
const yaml::Node* find_entry(const yaml::File* file, const NameUse& definition) {
  if (file == nullptr) return nullptr;
  const auto is_there = [&](const yaml::Node* node) {
    return node != nullptr && node->line == definition.where.line && node->column == definition.where.column;
  };
  const auto found = std::ranges::find_if(file->nodes, [&](const yaml::Node& node) {
    return !node.members.empty() && (is_there(&node) || is_there(value_under(node, "id")));
  });
  return found != file->nodes.end() ? &*found : nullptr;
}

void put_in_order(std::vector<Edit>& edits) {
  const auto place = [](const Edit& edit) {
    return std::tie(edit.span.start.file, edit.span.start.line, edit.span.start.column, edit.text);
  };
  std::ranges::sort(edits, {}, place);
  edits.erase(std::ranges::unique(edits, {}, place).begin(), edits.end());
}

/// The first fault that the edits would add, or nothing.
std::string try_out(const Analysis& before, std::vector<Edit> edits, const NameUse& use, const std::string& new_name) {
  put_in_order(edits);
  UnsavedFiles::Texts texts = before.texts;
  for (auto edit = edits.begin(); edit != edits.end();) {
    const std::string file = edit->span.start.file;
    const std::string old = source_of(file);
    const std::vector<std::string_view> lines = split_lines(old);
    std::string& text = texts[file] = "";
    std::size_t copied = 0;
    for (; edit != edits.end() && edit->span.start.file == file; ++edit) {
      const std::string_view line = lines.at(edit->span.start.line - 1);
      const std::size_t line_start = line.data() - old.data();
      text.append(old, copied, line_start + offset_at(line, edit->span.start.column) - copied).append(edit->text);
      copied = line_start + offset_at(line, edit->span.end_column);
    }
    text.append(old, copied);
  }
  std::map<std::pair<std::string, std::string>, int> known;
  for (const Diagnostic& fault : before.diagnostics) ++known[{fault.where.file, fault.code}];
  const Analysis after = analyse(before.town, std::move(texts)).value();
  for (const Diagnostic& fault : after.diagnostics) {
    // `burgh lang` and `burgh voice` bring their own files up to date.
    if (fault.severity == Severity::kWarning && !is_edited(fault.where.file)) continue;
    // A writer who renames a word means to change the prose that led to it next.
    if (--known[{fault.where.file, fault.code}] >= 0 || fault.code == "unreached-topic" || fault.code == "near-keyword")
      continue;
    return fmt::format("that would add a fault at {}:{}: {}",
                       std::filesystem::path(fault.where.file).filename().string(), fault.where.line, fault.message);
  }
  // `place: null` is no fault, and names no place.
  const auto uses = [&](const Analysis& analysis, const std::string& name) {
    return std::ranges::count_if(analysis.names, [&](const NameUse& each) {
      return each.name == name && each.kind == use.kind && is_edited(each.where.file);
    });
  };
  const bool keeps_uses = use.kind == "topic" || uses(after, yaml::composed(new_name)) >= uses(before, use.name);
  return keeps_uses ? "" : fmt::format("\"{}\" would not be read as a name everywhere", new_name);
}

}  // namespace

std::string rename_obstacle(Names& names, const NameUse& use) {
  constexpr std::array<std::string_view, 6> kKinds{"topic", "flag", "fact", "question", "place", "character"};
  constexpr std::array<std::string_view, 8> kOwnCues{"@hello",   "@goodbye", "@unknown",   "@hint",
                                                     "@not_yet", "@chatter", "@confirmed", "@declined"};
  if (std::ranges::count(kKinds, use.kind) == 0) return fmt::format("a {} is renamed by hand", use.kind);
  if (use.kind == "topic" && std::ranges::count(kOwnCues, use.name) > 0)
    return fmt::format("Burgh opens \"{}\" by that name", use.name);
  if (use.kind == "topic" && (is_street_topic(use.name) || use.name.find('*') != std::string::npos))
    return "a street topic or a wildcard is renamed by hand";
  if (names.analysis().has_errors()) return "mend the town's errors first, since they may hide a use of this name";
  const auto is_written = [&](const NameUse& other) {
    return is_same_name(use, other) && other.role == NameUse::Role::kDefines &&
           kind_of_file(other.where.file) != FileKind::kOther;
  };
  if (use.kind == "flag" || std::ranges::any_of(names.analysis().names, is_written)) return "";
  return fmt::format("\"{}\" is not defined in a talk or YAML file of this town", use.name);
}

Result<Renaming> rename(Names& names, const NameUse& use, const std::string& new_name, bool can_move_files) {
  const Analysis& analysis = names.analysis();
  for (const std::string& fault : {rename_obstacle(names, use), name_fault(analysis, use, new_name)}) {
    if (!fault.empty()) return fail(Fault::kArgument, fault);
  }
  Renaming renaming;
  if (new_name == use.name) return renaming;
  std::vector<Edit> instead_of_moving;
  for (const NameUse& other : analysis.names) {
    if (!is_same_name(use, other) || !is_edited(other.where.file)) continue;
    const std::optional<Span> span = names.span_of(other);
    const bool is_her_entry = use.kind == "character" && other.role == NameUse::Role::kDefines;
    Diagnostics unheard;
    const auto her_file = is_her_entry ? yaml::load(other.where.file, unheard) : nullptr;
    const yaml::Node* entry = find_entry(her_file.get(), other);
    std::optional<Edit> edit;
    if (span) {
      edit = respell(other, *span, names.text_of(*span), new_name);
    } else if (entry != nullptr) {
      edit = add_key(names, *entry, "id", new_name);
    }
    if (!edit) {
      return fail(Fault::kArgument,
                  fmt::format("the use at {}:{} is not spelt out on one line; change it by hand first",
                              other.where.file, other.where.line));
    }
    const bool moves = !span && can_move_files;
    (moves ? instead_of_moving : renaming.edits).push_back(*edit);
    if (moves) {
      renaming.old_file = renaming.new_file = other.where.file;
      renaming.new_file.replace_filename(new_name + renaming.old_file.extension().string());
      if (std::error_code ignored; std::filesystem::exists(renaming.new_file, ignored))
        return fail(Fault::kArgument, fmt::format("there is already a file {}", renaming.new_file.string()));
    }
    if (entry == nullptr) continue;
    renaming.edits.push_back(add_former_name(names, *entry, use.name, new_name));
    if (value_under(*entry, "talk") != nullptr) continue;
    // Her talk file keeps its name, since line ids come from it.
    if (knows(analysis, "script", use.name)) {
      renaming.edits.push_back(add_key(names, *entry, "talk", yaml_id(use.name)));
    } else if (knows(analysis, "script", new_name)) {
      return fail(Fault::kArgument, fmt::format("that would give her talk/{}.talk", new_name));
    }
  }
  std::ranges::move(keep_former_name(names, use, new_name), std::back_inserter(renaming.edits));
  put_in_order(renaming.edits);
  instead_of_moving.insert(instead_of_moving.end(), renaming.edits.begin(), renaming.edits.end());
  if (std::string fault = try_out(analysis, instead_of_moving, use, new_name); !fault.empty())
    return fail(Fault::kArgument, fault);
  return renaming;
}

}  // namespace burgh::editor
