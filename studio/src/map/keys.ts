// The keys that work while the map, or nothing, has the focus.

import { isAuthor } from "../app/session.js";
import { holdKey } from "../play/avatar.js";
import { choose, isFollowing } from "../town/choice.js";
import { togglePlaying } from "../town/clock.js";
import { pan, zoom } from "./camera.js";
import type { Flat } from "./geometry.js";

const PAN_PX = 80;

const [NORTH, SOUTH, WEST, EAST]: [Flat, Flat, Flat, Flat] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
export const ARROWS: Partial<Record<string, Flat>> = {
  ArrowUp: NORTH,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
  ArrowRight: EAST,
};
const WAYS: typeof ARROWS = { ...ARROWS, KeyW: NORTH, KeyS: SOUTH, KeyA: WEST, KeyD: EAST };

export function listenForKeys(map: HTMLElement, act: () => void, signal: AbortSignal): void {
  const commands: Partial<Record<string, () => void>> = {
    "+": zoom.bind(null, 1.4, undefined, undefined),
    "=": zoom.bind(null, 1.4, undefined, undefined),
    "-": zoom.bind(null, 1 / 1.4, undefined, undefined),
    "/": () => document.getElementById("find")?.focus(),
    Enter: act,
    " ": isAuthor ? togglePlaying : undefined,
  };
  const pressed = (event: KeyboardEvent) => {
    if ((event.target !== map && event.target !== document.body) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const [way, command] = [WAYS[event.code], commands[event.key]];
    if (!way && !command) return;
    event.preventDefault();
    command?.();
    if (!way) return;
    isFollowing.value = false;
    if (event.shiftKey) pan(way[0] * PAN_PX, way[1] * PAN_PX);
    if (event.shiftKey || event.repeat) return;
    choose("");
    holdKey(event.code, way);
  };
  const letGo = (codes: string[]) => {
    for (const code of codes) holdKey(code, undefined);
  };
  addEventListener("keydown", pressed, { signal });
  addEventListener(
    "keyup",
    (event) => {
      letGo([event.code]);
    },
    { signal },
  );
  addEventListener(
    "blur",
    () => {
      letGo(Object.keys(WAYS));
    },
    { signal },
  );
}
