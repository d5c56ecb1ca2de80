// A level, sorted into what is painted.

import type { Level, Shape } from "../town/types.js";
import { isDrawnFromGround } from "../town/town.js";
import {
  apart,
  between,
  boxOf,
  chance,
  clockwise,
  contains,
  cornerOf,
  edgesOf,
  flat,
  isIn,
  longestFirst,
  middleOf,
  moved,
  outward,
  pairs,
  scatter,
  type Box,
  type Flat,
} from "./geometry.js";

export interface Patch {
  kind: string;
  /** Clockwise, from its longest edge. */
  outline: Flat[];
  box: Box;
  /** From 0 to 1, for whatever varies. */
  luck: number;
}

export interface Tree {
  at: Flat;
  radius: number;
  luck: number;
  hasFruit: boolean;
}

const ROOFS = ["house", "workshop", "shop", "inn", "hall"];
const FURNITURE = ["wall", "stall", "bench", "well"];
const WIDEST_ROOM_M = 32;
const MOST_WATERS_WITH_SHORES = 1500;
const MOST_TREES_IN_A_WOOD = 20_000;

/** What a shape is, if its level does not say: a box as tall as a house is taken for one. */
function kindOf({ kind, ground, cost, height_m }: Shape, outline: Flat[], isIndoors: boolean): string {
  if (kind) return kind;
  if (ground === "water") return "water";
  if (ground !== "solid") return cost < 1 ? "street" : cost > 1 ? "rough" : "";
  const isRoomy = outline.length === 4 && apart(cornerOf(outline, 1), cornerOf(outline, 2)) >= 3;
  if (isIndoors) return height_m > 0 && height_m < 1.5 ? "bench" : "wall";
  return isRoomy && height_m >= 2.5 && height_m < 40 ? "house" : "wall";
}

function plant({ kind, outline, box, luck }: Patch): Tree[] {
  if (kind === "tree") return [{ at: middleOf(outline), radius: (box.east - box.west) / 2, luck, hasFruit: false }];
  if (kind !== "wood" && kind !== "orchard") return [];
  const hasFruit = kind === "orchard";
  const sparsest = Math.sqrt(((box.east - box.west) * (box.south - box.north)) / MOST_TREES_IN_A_WOOD);
  const spacing = Math.max(hasFruit ? 4.8 : 4.1, sparsest);
  return scatter(box, spacing, hasFruit ? 0.12 : 0.85)
    .filter((at) => contains(outline, at))
    .map((at) => ({
      at,
      luck: chance(...at),
      hasFruit,
      radius: spacing * (hasFruit ? 0.33 : 0.5 + 0.28 * chance(...at, 5)),
    }));
}

export class Scene {
  readonly bounds: Box;
  readonly isIndoors: boolean;
  readonly isFromGround: boolean;
  readonly buildings: Patch[];
  readonly furniture: Patch[];
  /** North first. */
  readonly trees: Tree[];
  readonly lamps: Flat[];
  /** Those parts of the waters' edges that have land beside them. */
  readonly shores: [Flat, Flat][];
  readonly #byKind = new Map<string, Patch[]>();

  constructor(readonly level: Level) {
    const { west, north, east, south } = (this.bounds = boxOf([flat(level.min), flat(level.max)]));
    const isGreen = level.shapes.some(({ kind, ground }) => kind === "grass" || ground === "water");
    const hasWayOut = level.doors.some((door) => door.to_map !== level.id);
    this.isIndoors = Math.max(east - west, south - north) <= WIDEST_ROOM_M && !isGreen && hasWayOut;
    this.isFromGround = isDrawnFromGround(level);
    for (const shape of level.shapes) {
      const outline = longestFirst(clockwise(pairs(shape.outline_cm)));
      const kind = kindOf(shape, outline, this.isIndoors);
      const patch = { kind, outline, box: boxOf(outline), luck: chance(...middleOf(outline)) };
      if (!this.#byKind.has(kind)) this.#byKind.set(kind, []);
      if (outline.length > 2) this.#byKind.get(kind)?.push(patch);
    }
    this.buildings = this.all(...ROOFS).sort((a, b) => a.box.south - b.box.south);
    this.furniture = this.all(...FURNITURE);
    this.trees = this.all("tree", "wood", "orchard")
      .flatMap(plant)
      .sort((a, b) => a.at[1] - b.at[1]);
    this.lamps = level.places
      .filter(({ tags }) => tags.includes("lamp"))
      .map(({ position }) => moved(flat(position), 0.6, -0.2));
    this.shores = this.#findShores();
  }

  all(...kinds: string[]): Patch[] {
    return kinds.flatMap((kind) => this.#byKind.get(kind) ?? []);
  }

  #findShores(): [Flat, Flat][] {
    const waters = this.all("water");
    if (waters.length > MOST_WATERS_WITH_SHORES) return [];
    const isLand = (at: Flat) =>
      isIn(this.bounds, ...at) && !waters.some(({ box, outline }) => isIn(box, ...at) && contains(outline, at));
    return waters
      .flatMap(({ outline }) => edgesOf(outline))
      .flatMap(([a, b]) => {
        const [east, south] = outward(a, b);
        const count = Math.min(Math.ceil(apart(a, b) / (waters.length > 40 ? 1 : 6)), 50);
        const part = (i: number): [Flat, Flat] => [between(a, b, i / count), between(a, b, (i + 1) / count)];
        const parts = Array.from({ length: count }, (_, i) => part(i));
        return parts.filter((ends) => isLand(moved(between(...ends), east * 0.1, south * 0.1)));
      });
  }
}
