#include <array>

#include <fmt/core.h>

#include "authoring/graph/draw_graph.hpp"
#include "cli/json.hpp"
#include "cli/open_town.hpp"
#include "cli/terminal.hpp"
#include "runtime/pack/talk_records.hpp"

namespace burgh::cli {
namespace {

/// What the output calls one of the graph's tables, and the parts of its rows.
struct JunctionNames {
  WordGraph::Junctions WordGraph::*table;
  const char* plural;
  const char* noun;
  const char* givers;
  const char* takers;
};

constexpr std::array<JunctionNames, 3> kJunctionNames{{{&WordGraph::words, "words", "word", "taught", "answered"},
                                                       {&WordGraph::flags, "flags", "flag", "set", "read"},
                                                       {&WordGraph::facts, "facts", "fact", "set", "read"}}};

Ref<Persona> named_character(const Pack& pack, const std::string& id) {
  if (const Ref<Resident> resident = pack.find<Resident>(id)) return pack[resident].persona;
  if (const Ref<Persona> persona = pack.find<Persona>(id)) return persona;
  std::vector<std::string> ids;
  for (const Persona& persona : pack.all<Persona>()) ids.emplace_back(pack[persona.id]);
  throw Failure{kBadInput, "unknown-npc", fmt::format("the town has no npc \"{}\"{}", id, did_you_mean(id, ids))};
}

void print_graph_json(const Pack& pack, const WordGraph& graph) {
  Json json;
  const auto write_topic = [&](Ref<Topic> topic) {
    json.open_object().key("file").string(pack[pack[graph.topics.at(topic)].id]);
    json.key("topic").string(pack[pack[topic].key]).close_object();
  };
  const auto write_topics = [&](const char* verb, const std::set<Ref<Topic>>& topics) {
    json.key(fmt::format("{}_by", verb)).open_array();
    for (const Ref<Topic> topic : topics) write_topic(topic);
    json.close_array();
  };
  json.open_object().key("files").open_array();
  for (const auto& [script, speakers] : graph.speakers) {
    json.open_object().key("file").string(pack[pack[script].id]).key("speakers").open_array();
    for (const Ref<Persona> speaker : speakers) json.string(pack[pack[speaker].id]);
    json.close_array().close_object();
  }
  json.close_array();
  for (const JunctionNames& names : kJunctionNames) {
    json.key(names.plural).open_array();
    for (const auto& [name, junction] : graph.*names.table) {
      json.open_object().key(names.noun).string(name);
      write_topics(names.givers, junction.givers);
      write_topics(names.takers, junction.takers);
      json.close_object();
    }
    json.close_array();
  }
  json.key("steps").open_array();
  for (const auto& [from, to] : graph.steps) {
    json.open_object().key("from");
    write_topic(from);
    json.key("to");
    write_topic(to);
    json.close_object();
  }
  json.close_array().close_object().print();
}

void print_graph(const Pack& pack, const WordGraph& graph) {
  const auto list = [&](const char* verb, const std::set<Ref<Topic>>& topics) {
    std::string names;
    for (const Ref<Topic> topic : topics) {
      names += fmt::format("{}{} ({})", names.empty() ? "" : ", ", pack[pack[graph.topics.at(topic)].id],
                           pack[pack[topic].key]);
    }
    fmt::print("  {} by {}\n", verb, names.empty() ? "nobody" : printable(names));
  };
  for (const JunctionNames& names : kJunctionNames) {
    for (const auto& [name, junction] : graph.*names.table) {
      fmt::print("{} \"{}\"\n", names.noun, printable(name));
      list(names.givers, junction.givers);
      list(names.takers, junction.takers);
    }
  }
  fmt::print("{}, {}\n", counted(graph.words.size(), "word"), counted(graph.flags.size(), "flag"));
}

int run_graph(const Arguments& arguments) {
  const Pack pack = read_pack_of_town(arguments);
  std::string title(pack[pack.only<Town>().name]);
  WordGraph graph;
  if (arguments.has("NPC")) {
    const Ref<Persona> character = named_character(pack, arguments.text("NPC"));
    graph = graph_around(build_word_graph(pack, character), topics_of(pack, character));
    title += fmt::format("{}{}", title.empty() ? "" : ": ", pack[pack[character].id]);
  } else {
    graph = build_word_graph(pack);
  }
  if (arguments.has("--output")) {
    const std::string picture = draw_graph(pack, graph, title);
    write_output(arguments, std::as_bytes(std::span(picture)),
                 fmt::format("{}, {}", counted(graph.words.size(), "word"), counted(graph.flags.size(), "flag")));
  } else if (arguments.has("--json")) {
    print_graph_json(pack, graph);
  } else {
    print_graph(pack, graph);
  }
  return kDone;
}

}  // namespace

Command graph_command() {
  return {"graph",
          "Draw or list who teaches which word and who sets which flag",
          {town_option(),
           {"NPC", "", "Keep to this character's topics, and those that lead to or from them"},
           {"-o,--output", "FILE", "The picture to write, such as words.svg"},
           json_option()},
          run_graph};
}

}  // namespace burgh::cli
