import type { Beat } from "burgh-client";
import { kept } from "../app/kept.js";
import { client } from "../app/session.js";

export const isVoiced = kept<boolean>("voice", true);

const speaker = new Audio();
let turns = 0;

export function hush(): void {
  turns++;
  speaker.pause();
}

/** Plays each beat's clip in turn, until something else is said. A clip that cannot be played is passed over. */
export async function speak(beats: Beat[]): Promise<void> {
  hush();
  const turn = turns;
  for (const { clip } of isVoiced.peek() ? beats : []) {
    const sound = clip === null ? undefined : await client.clip(clip).catch(() => undefined);
    if (turn !== turns) return;
    if (!sound) continue;
    const url = (speaker.src = URL.createObjectURL(new Blob([sound], { type: "audio/wav" })));
    await speaker.play().then(
      () => new Promise((resolve) => (speaker.onpause = speaker.onerror = resolve)),
      () => undefined,
    );
    URL.revokeObjectURL(url);
  }
}
