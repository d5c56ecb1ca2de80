// A sentence for each of Burgh's verbs, and for each key of a talk file.

const SPAN = "A span is like 90s or 2h, on the game's clock. A turn is hour, day or week, on the town's.";

export const VERBS = new Map([
  ["set", `Sets one of the player's flags, by default to 1. ${SPAN}`],
  ["clear", `Sets one of the player's flags to 0. ${SPAN}`],
  ["add", `Adds to one of the player's flags, by default 1. ${SPAN}`],
  ["fact", `Sets one of the town's facts for everyone, now or from a moment ahead. ${SPAN}`],
  ["ask", "Opens a question, which topics such as “== loaf? yes” listen to."],
  ["learn_name", "From now on, {player} is the player's name for this speaker."],
  ["end", "Ends the conversation."],
  ["emote", "Tells the game to play a gesture, such as nod."],
  ["directions", "Tells where a resident or a place is, after the answer's text."],
  ["exchange", "Offers the player's items for hers. The answer's other verbs wait until the game confirms."],
]);

export const DECLARED_VERB = "One of the game's own verbs, from town.yaml. It reaches the game as an event.";

export const TALK_KEYS = new Map([
  ["include", "Other talk files whose topics she also has, with commas between them."],
  ["stranger", "What {player} says until she learns the name."],
  ["chatter", "With true, she makes small talk in place of a shrug."],
  ["auto_links", "With true, her replies link the topics that they name."],
  ["whereabouts", "With false, she tells nobody where anyone is."],
  ["if", "A gate, such as “met and not rain” or “time 21:00-05:00”."],
  ["secret", "With true, she does not know the word until the topic has an answer to give."],
  ["listed", "With true, or while a gate holds, the topic is among the options."],
  ["label", "The option's text."],
  ["forgive", "With true, a typo can reach this answer to a question."],
  ["test", "A sentence that should reach this topic, for burgh test."],
  ["was", "The topic's earlier names, so that saves follow a rename."],
  ["do", "Verbs, with commas between them. Ctrl-Space lists them."],
  ["ask", "The question that this answer opens."],
  ["goto", "A topic or a cue in which the same reply carries on."],
  ["declined", "A topic or a cue for when the game declines the exchange."],
  ["refuse", "With true, the reply is a refusal."],
  ["priority", "Among answers that are otherwise equal, the highest is given."],
  ["once", "With true, each player gets this answer once."],
  ["daily", "With true, each player gets this answer once a day."],
  ["fallback", "With true, it is given only when no other answer can be."],
  ["off_duty", "With true, it is given only outside her working hours."],
  ["speaker", "The id of another resident, who says this beat."],
  ["tags", "Words that pass through to the game with this beat."],
]);
