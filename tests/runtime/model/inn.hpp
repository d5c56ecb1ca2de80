#pragma once

// A town with one companion, and a player who speaks to her through the C API.

#include <span>
#include <string>

#include <gmock/gmock.h>

#include "support/worlds.hpp"

namespace burgh::testing {

struct Inn {
  std::string model = "{setting: A port in winter., blocked: [darn, heck*, two words]}";
  std::string more = "";
  std::string people = R"(
- {id: wren, name: Wren, job: pilot, place: quay, talk: wren, do: mending, model: {persona: Dry and watchful.}}
- {id: plain, place: quay, talk: wren}
)";
  std::string talk = R"(
stranger: sailor
== @hello
- Evening.
== @unknown
- Eh?
  do: add shrugs 1
== tide, high water
listed: true
- It turns at six, {player}.
- LOCKED-ANSWER
  if: trusted
== cellar
if: trusted
- LOCKED-TOPIC
== swordfish
secret: true
- SECRET-LINE
  if: told
== shibboleth
secret: true
-
  goto: @hidden
  if: told
== @hidden
- BEHIND-A-SECRET
== gift
- PROMISE
  do: give coin
== colour
- You like {answer.favourite}.
== favourite
- Which is it?
  ask: favourite
== favourite? *
- Noted.
  do: learn_name
== shoo
- Off with you.
  do: end
)";
  std::string german = "";

  [[nodiscard]] CheckedTown check() const {
    TownTexts files{{"npcs/people.yaml", people}, {"talk/wren.talk", talk}, {"words.txt", "# Rude.\n\n  Blást\r\n"}};
    if (!german.empty()) files.push_back({"lang/de.po", german});
    return check_town(
        "name: Saltmere\nlevel: {size_m: [40, 40]}\nplaces: {quay: {at: [5, 5]}}\nfacts: {rain: 0}\n"
        "verbs: {give: [item]}\nmodel: " +
            model + "\n" + more,
        files);
  }
  [[nodiscard]] TownPack pack() const { return TownPack(check().pack().bytes()); }
};

struct Visitor {
  explicit Visitor(const Inn& inn = {}) : world(inn.pack()) {}

  [[nodiscard]] burgh_turn turn() const {
    return {.player = player, .time_ms = time_ms, .resident = world.find_resident(speaker)};
  }

  /// `role: content` for each message. Empty if the line was not let out.
  std::string ask(std::string_view line = "do you like it here") {
    fenced = world.say_or_prompt(turn(), line);
    EXPECT_NE(fenced.prompt == nullptr, fenced.reply == nullptr);
    if (fenced.prompt == nullptr) return "";
    prompt_id = fenced.prompt->id;
    std::string all;
    for (const burgh_message& message : std::span(fenced.prompt->messages, fenced.prompt->message_count)) {
      all.append(message.role).append(": ").append(message.content).append("\n");
    }
    return all;
  }

  const burgh_reply& hand_back(const char* words, const char* verb = nullptr) {
    return *(fenced = world.hand_back(turn(), prompt_id, words, verb)).reply;
  }

  const burgh_reply& generate(const char* words, const char* verb = nullptr) {
    EXPECT_NE(ask(), "") << stopped();
    return hand_back(words, verb);
  }

  [[nodiscard]] std::string_view stopped() const { return text(fenced.stopped); }

  World world;
  const char* player = "ana";
  const char* speaker = "wren";
  std::int64_t time_ms = at(18.5);
  burgh_fenced fenced{};
  std::uint64_t prompt_id = 0;
};

}  // namespace burgh::testing
