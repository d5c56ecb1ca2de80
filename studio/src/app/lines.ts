import type { Reply, Speech } from "burgh-client";

/** Something that the player has said or heard. */
export interface Line {
  /** The player's own line, a reply to it, or something overheard in the street. */
  source: "player" | "reply" | "street";
  /** Who speaks, or to whom the player does. */
  npcId: string;
  npcName: string;
  text: string;
  /** On the town's clock. */
  timeMs: number;
  /** With its kind, topic and links. The player's own line has none. */
  spoken?: Reply | Speech;
}

const listeners = new Set<(line: Line) => void>();

/** Tells the listener every line, in order, whichever panel is open. Returns a function that stops it. */
export function onLine(listener: (line: Line) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function tellLine(line: Line): void {
  for (const listener of listeners) listener(line);
}
