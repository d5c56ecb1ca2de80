// What the player has chosen for himself, which goes with each of his lines.

import { effect } from "@preact/signals";
import { kept } from "../app/kept.js";
import { client } from "../app/session.js";

export const playersName = kept<string>("name", "");
/** A tag, or "" for the town's own. */
export const language = kept<string>("language", "");

effect(() => {
  client.name = playersName.value.trim() || undefined;
  client.lang = language.value;
});
