// How the page puts the town's own words.

import type { Stretch } from "./types.js";

export const capital = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** `herring_fair` is "Herring fair". */
export const spoken = (id: string): string => capital(id.replace(/[_-]+/g, " "));

export const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Such as "Work, at the bakery". */
export function describe({ state, cause, doing, place }: Stretch): string {
  if (state === "away") return "Away";
  if (state === "walk") return place ? `Walking to ${place}` : "Walking";
  if (cause === "trail") return "On the road";
  const roaming = cause === "patrol" ? "On patrol" : "Wandering";
  if (state === "roam") return [doing ? spoken(doing) : roaming, place && `round ${place}`].filter(Boolean).join(", ");
  if (doing) return place ? `${spoken(doing)}, at ${place}` : spoken(doing);
  return place ? `At ${place}` : "Standing about";
}
