// The player's conversation.

import { batch, signal } from "@preact/signals";
import { BurghError, type Conversation, type Reply } from "burgh-client";
import { tellLine } from "../app/lines.js";
import { client, notice, townChanged } from "../app/session.js";
import { openPanel } from "../app/side.js";
import { choose, isFollowing, whereIs } from "../town/choice.js";
import { joinTown, now } from "../town/clock.js";
import { roster } from "../town/town.js";
import { avatar, face, walkTo } from "./avatar.js";
import { view } from "./presence.js";
import { hush, speak } from "./voice.js";

/** He stops this far from her, and does not bother to move if he is within the next. */
const POLITE_M = 2.2;
const NEAR_ENOUGH_M = 3.8;
/** She may have walked on by the time that he gets there. */
const MOST_APPROACHES = 4;

export interface Turn {
  /** What the player said. A greeting has none. */
  said?: string;
  reply: Reply;
}

export interface Talk {
  conversation: Conversation;
  turns: Turn[];
  isOpen: boolean;
  /** The line that has not been answered yet. */
  waiting?: string;
  fault?: string;
}

export const talk = signal<Talk | undefined>(undefined);
export const isTrading = signal(false);

function update(conversation: Conversation, change: Partial<Talk>): void {
  const current = talk.peek();
  if (current?.conversation === conversation) talk.value = { ...current, ...change, isOpen: conversation.isOpen };
}

function take(conversation: Conversation, reply: Reply, said?: string): void {
  const line = { npcId: reply.npc_id, npcName: reply.npc_name, timeMs: now() };
  if (said !== undefined) tellLine({ ...line, source: "player", text: said });
  if (reply.text) tellLine({ ...line, source: "reply", text: reply.text, spoken: reply });
  update(conversation, {
    turns: [...(talk.peek()?.turns ?? []), { said, reply }],
    waiting: undefined,
    fault: undefined,
  });
  if (reply.events.some((event) => event.type === "open_shop")) isTrading.value = true;
  void speak(reply.beats);
  townChanged();
}

/** Walks up to her, wherever she is, and greets her. */
export async function approach(id: string): Promise<void> {
  isFollowing.value = false;
  await joinTown();
  for (let tries = 0; tries < MOST_APPROACHES; tries++) {
    const [spot, player] = [await whereIs(id), avatar.peek()];
    if (!spot || !player) {
      notice.value = `${roster.peek().byId.get(id)?.name ?? id} is not to be seen at this hour.`;
      return;
    }
    face(spot.position);
    const metres = Math.hypot(...spot.position.map((at, axis) => at - (player.position[axis] ?? 0)));
    if (spot.map === player.map && metres < NEAR_ENOUGH_M) break;
    if (!(await walkTo(spot, POLITE_M))) return;
  }
  const present = view.peek();
  if (!present) return;
  if (!present.character(id)) await present.refresh();
  const conversation = await present.talkTo(id);
  choose("");
  if (openPanel.peek() === "people" || innerWidth <= 720) openPanel.value = "";
  isTrading.value = false;
  batch(() => {
    talk.value = { conversation, turns: [], isOpen: true };
    take(conversation, conversation.reply);
  });
}

/** Gives whether she answered. */
async function takeTurn(
  said: string | undefined,
  send: (conversation: Conversation) => Promise<Reply>,
): Promise<boolean> {
  const conversation = talk.peek()?.conversation;
  if (!conversation) return false;
  update(conversation, { waiting: said });
  try {
    take(conversation, await send(conversation), said);
    return true;
  } catch (error) {
    if (!(error instanceof BurghError)) throw error;
    update(conversation, {
      waiting: undefined,
      fault: error.status === 0 ? "The server did not answer. Try again in a moment." : error.message,
    });
    return false;
  }
}

export const say = (text: string): Promise<boolean> => takeTurn(text, (conversation) => conversation.say(text));

export const chooseOption = ({ id, label }: { id: string; label: string }): Promise<boolean> =>
  takeTurn(label, (conversation) => conversation.choose(id));

/** The page stands in for the game, which is who confirms an exchange. */
export const settle = (confirmed: boolean): Promise<boolean> =>
  takeTurn(undefined, async (conversation) => {
    await client.request("POST", "/story/dialogue/exchange", {
      player: client.player,
      confirmed,
      seq: conversation.reply.seq,
    });
    return conversation.catchUp();
  });

export function closeTalk(): void {
  talk
    .peek()
    ?.conversation.leave()
    .catch(() => undefined);
  talk.value = undefined;
  hush();
  document.getElementById("map")?.focus();
}

/** A conversation also ends when the player walks off, or the clock is moved. */
export function noteEnding(): void {
  const current = talk.peek();
  if (current?.isOpen && !current.conversation.isOpen) update(current.conversation, {});
}
