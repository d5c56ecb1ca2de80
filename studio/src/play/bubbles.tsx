// What is said in the street.

import { signal } from "@preact/signals";
import type { Speech } from "burgh-client";
import type { JSX } from "preact";
import { IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { tellLine } from "../app/lines.js";
import { toScreen } from "../map/camera.js";
import type { Flat } from "../map/geometry.js";
import { figureHeight } from "../map/paint-people.js";
import { Pin } from "../map/pin.js";
import { isNow } from "../town/clock.js";
import { figureOf } from "../town/figures.js";
import { level } from "../town/town.js";
import { spoken } from "../town/words.js";
import { mute } from "./mutes.js";
import { speak } from "./voice.js";

/** So that there is time to reach its menu. */
const LINGER_MS = 1200;

const bubbles = signal<Speech[]>([]);
/** The one whose menu is open. It stays until that shuts. */
const held = signal<Speech | undefined>(undefined);

function pop(speech: Speech): void {
  bubbles.value = bubbles.value.filter((other) => other !== speech);
  if (held.value === speech) held.value = undefined;
}

export function hear(speech: Speech): void {
  const { npc_id, npc_name, text, start_ms, end_ms } = speech;
  if (text) {
    tellLine({ source: "street", npcId: npc_id, npcName: npc_name, text, timeMs: start_ms, spoken: speech });
    void speak(speech.beats);
  }
  if (held.value?.npc_id === npc_id || !(text || emoteOf(speech))) return;
  bubbles.value = [...bubbles.value.filter((other) => other.npc_id !== npc_id), speech];
  const fade = () => {
    // A town that has been paused keeps its bubbles.
    if (held.value === speech || !isNow.peek()) setTimeout(fade, LINGER_MS);
    else pop(speech);
  };
  setTimeout(fade, end_ms - start_ms + LINGER_MS);
}

const emoteOf = ({ events }: Speech) => events.find((event) => event.type === "emote")?.name;

function aboveHer({ npc_id, map, position: [x, , z] }: Speech): Flat | undefined {
  const [her, [left, foot]] = [figureOf(npc_id), toScreen(x, z)];
  if (map !== level.peek()?.id) return undefined;
  return [her ? toScreen(her.x, her.z)[0] : left, (her ? toScreen(her.x, her.z)[1] : foot) - figureHeight() - 12];
}

function Bubble({ speech }: { speech: Speech }): JSX.Element {
  const { npc_id, npc_name, text, category, essential } = speech;
  const isOpen = held.value === speech;
  const silence = (whom: Parameters<typeof mute>[0]) => () => {
    mute(whom);
    pop(speech);
  };
  return (
    <Pin at={() => aboveHer(speech)} floats>
      <div class="bubble">
        <b>{npc_name}</b>
        {text ? (
          <p lang={speech.beats[0]?.lang}>{text}</p>
        ) : (
          <p>
            <i>{spoken(String(emoteOf(speech)))}</i>
          </p>
        )}
        {!essential && (
          <IconButton
            path={ICONS.mute}
            label="Mute…"
            aria-expanded={isOpen}
            onClick={() => (held.value = isOpen ? undefined : speech)}
          />
        )}
        {isOpen && (
          <div class="menu">
            <button onClick={silence({ npc_id })}>Mute {npc_name}</button>
            {category !== null && <button onClick={silence({ category })}>Mute every {category}</button>}
          </div>
        )}
      </div>
    </Pin>
  );
}

/** Those of another moment than the one shown are dropped. */
export function dropBubblesBut(timeMs: number): void {
  const fits = ({ start_ms, end_ms }: Speech) => timeMs > start_ms - LINGER_MS && timeMs < end_ms + 2 * LINGER_MS;
  if (!isNow.peek()) for (const speech of bubbles.peek()) if (!fits(speech)) pop(speech);
}

export function Bubbles(): JSX.Element {
  return (
    <div role="log" aria-label="Overheard">
      {bubbles.value.map((speech) => (
        <Bubble key={`${speech.npc_id} ${String(speech.start_ms)}`} speech={speech} />
      ))}
    </div>
  );
}
