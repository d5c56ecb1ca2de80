// How someone looks follows from her id, her job and her tags.

import type { Resident } from "../town/types.js";
import { chance, pick } from "./geometry.js";

export interface Looks {
  kind: "person" | "cat" | "dog" | "sheep" | "hen";
  coat: string;
  skin: string;
  hair: string;
  hat: string | undefined;
  /** Against a grown person. */
  size: number;
  /** From 0 to 1, so that people do not walk in step. */
  luck: number;
}

const COATS = [
  "#c8483c",
  "#3c6cb0",
  "#e0a030",
  "#8050a0",
  "#3c8c5c",
  "#d87094",
  "#e07838",
  "#4c5478",
  "#f0e8d8",
  "#8c3c4c",
] as const;
const SKINS = ["#f6d4b4", "#eec09c", "#d8a078", "#b07850", "#845638"] as const;
const HAIRS = ["#3c2c24", "#6c4428", "#a85c2c", "#d8b060", "#c8c4bc", "#24202c"] as const;
const FURS = { cat: "#e08c3c", dog: "#9c6c40", sheep: "#f8f4e8", hen: "#c8743c" };

export const PLAYER: Looks = {
  kind: "person",
  coat: "#12909c",
  skin: "#eec09c",
  hair: "#4c3424",
  hat: "#0c6870",
  size: 1.08,
  luck: 0,
};

const known = new WeakMap<Resident, Looks>();

function makeLooks({ id, job, tags }: Resident): Looks {
  const seed = Array.from(id).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 0);
  const words = [job, id, ...tags]
    .join(" ")
    .toLowerCase()
    .split(/[^a-z]+/);
  const beast = (["cat", "dog", "sheep", "hen"] as const).find((name) => words.includes(name));
  const kind = tags.includes("animal") || beast === job ? (beast ?? "dog") : "person";
  return {
    kind,
    coat: kind === "person" ? pick(COATS, chance(seed, 1)) : FURS[kind],
    skin: pick(SKINS, chance(seed, 2)),
    hair: pick(HAIRS, chance(seed, 3)),
    hat: words.includes("guard")
      ? "#9ca4b0"
      : chance(seed, 4) > 0.7
        ? pick(["#e0c078", "#5c4838", "#38445c"], chance(seed, 5))
        : undefined,
    size: words.includes("child") ? 0.78 : 1,
    luck: chance(seed, 6),
  };
}

export function looksOf(resident: Resident): Looks {
  const looks = known.get(resident) ?? makeLooks(resident);
  known.set(resident, looks);
  return looks;
}
