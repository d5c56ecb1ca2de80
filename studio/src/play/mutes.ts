import { signal } from "@preact/signals";
import type { Mutes } from "burgh-client";
import { client, report } from "../app/session.js";
import { reportUnlessLost } from "../town/ask.js";

export const mutes = signal<Mutes>({ npc_ids: [], categories: [] });

export function readMutes(): void {
  client.mutes().then((read) => (mutes.value = read), reportUnlessLost);
}

export function mute(whom: { npc_id: string } | { category: string }, isMuted = true): void {
  client.mute(whom, isMuted).then((read) => (mutes.value = read), report);
}
