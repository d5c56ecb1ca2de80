import { signal } from "@preact/signals";
import type { Mutes } from "burgh-client";
import { client, report } from "../app/session.js";
import { oneAtATime } from "../town/ask.js";

export const mutes = signal<Mutes>({ npc_ids: [], categories: [] });

export const readMutes = oneAtATime(async () => {
  mutes.value = await client.mutes();
}, 1000);

export function mute(whom: { npc_id: string } | { category: string }, isMuted = true): void {
  client.mute(whom, isMuted).then((read) => (mutes.value = read), report);
}
