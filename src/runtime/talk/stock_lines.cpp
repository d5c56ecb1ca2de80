#include "runtime/talk/stock_lines.hpp"

#include <array>

namespace burgh {
namespace {

constexpr std::array<PhraseText, static_cast<std::size_t>(Phrase::kGoodbyeLabel) + 1> kPhrases{{
    {Phrase::kHello, "burgh.hello", "Hello."},
    {Phrase::kHelloAgain, "burgh.hello_again", "Hello again."},
    {Phrase::kGoodbye, "burgh.goodbye", "Goodbye."},
    {Phrase::kUnknown, "burgh.unknown", "I know nothing about that."},
    {Phrase::kNotYet, "burgh.not_yet", "I cannot speak of that just now."},
    {Phrase::kTooLong, "burgh.too_long", "That is too much to take in at once."},
    {Phrase::kHint, "burgh.hint", "You could ask me about {topic}."},
    {Phrase::kHintBasic, "burgh.hint_basic", "You could ask about my {topic}."},
    {Phrase::kChatter, "burgh.chatter", "Well, there is always something, is there not?"},
    {Phrase::kConfirmed, "burgh.confirmed", "That is settled, then."},
    {Phrase::kDeclined, "burgh.declined", "Another time, then."},
    {Phrase::kName, "burgh.name", "I am {name}."},
    {Phrase::kJob, "burgh.job", "I am the {job}."},
    {Phrase::kNoJob, "burgh.no_job", "A little of this, a little of that."},
    {Phrase::kHealth, "burgh.health", "I am {health}."},
    {Phrase::kNoHealth, "burgh.no_health", "I am well, thank you."},
    {Phrase::kHelp, "burgh.help", "Ask about my [name], my [job] or my [health], or where to find someone."},
    {Phrase::kSelf, "burgh.self", "That is me."},
    {Phrase::kAway, "burgh.away", "{name} is not in town just now."},
    {Phrase::kUsually, "burgh.usually", "{name} is usually at {place}."},
    {Phrase::kAtUsual, "burgh.at_usual", "{name} is at {place} as usual, {way}."},
    {Phrase::kAt, "burgh.at", "{name} is at {place}, {way}."},
    {Phrase::kSomewhere, "burgh.somewhere", "{name} is {way}."},
    {Phrase::kNowAt, "burgh.now_at", "Just now, try {place}, {way}."},
    {Phrase::kNowSomewhere, "burgh.now_somewhere", "Just now, {name} is {way}."},
    {Phrase::kNowWalking, "burgh.now_walking", "Just now, {name} is out walking, {way}."},
    {Phrase::kPlace, "burgh.place", "You will find {place} {way}."},
    {Phrase::kWayHere, "burgh.way_here", "right here"},
    {Phrase::kWayAbove, "burgh.way_above", "above us"},
    {Phrase::kWayBelow, "burgh.way_below", "below us"},
    {Phrase::kWayTowards, "burgh.way_towards", "to the {direction}"},
    {Phrase::kWayDoor, "burgh.way_door", "through the door to the {direction}"},
    {Phrase::kWayDoorHere, "burgh.way_door_here", "through this door"},
    {Phrase::kWayNone, "burgh.way_none", "out of reach from here"},
    {Phrase::kNorth, "burgh.north", "north"},
    {Phrase::kNortheast, "burgh.northeast", "northeast"},
    {Phrase::kEast, "burgh.east", "east"},
    {Phrase::kSoutheast, "burgh.southeast", "southeast"},
    {Phrase::kSouth, "burgh.south", "south"},
    {Phrase::kSouthwest, "burgh.southwest", "southwest"},
    {Phrase::kWest, "burgh.west", "west"},
    {Phrase::kNorthwest, "burgh.northwest", "northwest"},
    {Phrase::kStranger, "burgh.stranger", "stranger"},
    {Phrase::kNoLastTopic, "burgh.no_last_topic", "our last talk"},
    {Phrase::kNameLabel, "burgh.name_label", "name"},
    {Phrase::kJobLabel, "burgh.job_label", "job"},
    {Phrase::kHealthLabel, "burgh.health_label", "health"},
    {Phrase::kHelpLabel, "burgh.help_label", "help"},
    {Phrase::kGoodbyeLabel, "burgh.goodbye_label", "goodbye"},
}};

constexpr bool is_in_order() {
  for (std::size_t at = 0; at < kPhrases.size(); ++at) {
    if (static_cast<std::size_t>(kPhrases[at].phrase) != at) return false;
  }
  return true;
}
static_assert(is_in_order());

}  // namespace

std::span<const PhraseText> phrases() {
  return kPhrases;
}

const PhraseText& phrase_text(Phrase phrase) {
  return kPhrases[static_cast<std::size_t>(phrase)];
}

}  // namespace burgh
