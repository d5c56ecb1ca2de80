// Writes each turn of talk into the journal, whichever panel is open. Nothing here calls the server.

import { signal } from "@preact/signals";
import { splitLinks, type Reply } from "burgh-client";
import { onLine, type Line } from "../app/lines.js";
import { player } from "../app/session.js";
import { roster, town } from "../town/town.js";
import { JournalStore, type JournalLine, type Turn } from "./store.js";

/** Counts changes to the stored journal, from this tab or another. */
export const edition = signal(0);
/** Turns that the browser would not store. They last as long as the page. */
export const unstored = signal<Turn[]>([]);

const store = () => new JournalStore(localStorage, `${player}@${town.peek()?.name ?? ""}`);

export function readJournal(): Turn[] {
  try {
    return [...store().read(Date.now()), ...unstored.value];
  } catch {
    return unstored.value;
  }
}

export function eraseJournal(): void {
  unstored.value = [];
  store().erase();
  edition.value++;
}

function beatsOf({ npcId, npcName }: Line, reply: Pick<Reply, "beats" | "links">): JournalLine[] {
  let end = -1;
  return reply.beats.flatMap(({ text, speaker }) => {
    const start = end + 1;
    end = start + new TextEncoder().encode(text).length;
    const own = reply.links.filter((link) => link.start >= start && link.end <= end);
    const links = own.map((link) => ({ ...link, start: link.start - start, end: link.end - start }));
    const name = speaker === npcId ? npcName : (roster.peek().byId.get(speaker)?.name ?? speaker);
    return text === "" ? [] : { speaker: name, pieces: splitLinks({ text, links }) };
  });
}

let said: Line | undefined;

onLine((line) => {
  if (line.source === "player") said = line;
  if (line.source !== "reply" || !line.spoken) return;
  const { npcId, npcName, spoken } = line;
  const own = said?.npcId === npcId && spoken.kind !== "greeting" ? [{ pieces: [{ text: said.text }] }] : [];
  said = undefined;
  const turn = { ms: Date.now(), npcId, npcName, kind: spoken.kind, lines: [...own, ...beatsOf(line, spoken)] };
  try {
    store().add(turn);
    edition.value++;
  } catch {
    unstored.value = [...unstored.peek(), turn];
  }
});

addEventListener("storage", () => edition.value++);
