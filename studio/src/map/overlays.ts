// What can be laid over the map.

import { signal } from "@preact/signals";
import type { Figure } from "../town/figures.js";
import type { Ground } from "../town/ground.js";
import type { Place } from "../town/types.js";
import { discs, newPen, pathOf, type Brush, type Pen } from "./brush.js";
import { apart, flat, isIn, type Flat } from "./geometry.js";
import { blend, rgb } from "./light.js";

export const overlays = { names: signal(true), ground: signal(false), slots: signal(false), crowding: signal(false) };

export function paintWalkable(brush: Brush, ground: Ground, floor: number): void {
  const faces = brush.seen(ground.faces).filter((face) => face.floor <= floor && !face.isCutOff);
  const inks = ["#ffd84c80", "#2cc8e070", "#e8604c80"];
  inks.forEach((ink, i) => {
    const path = pathOf(faces.filter((face) => Math.sign(face.cost - 1) === i - 1).map((face) => face.outline));
    brush.fill(path, ink);
    if (brush.scale > 2) brush.stroke(path, "#0c486060", 0.7 / brush.scale);
  });
}

/** A slot that is taken is filled in. */
export function paintSlots(brush: Brush, places: Place[], figures: Figure[]): void {
  const key = (x: number, z: number) => Math.round(x) * 65_536 + Math.round(z);
  const standing = new Map(
    figures.filter((her) => !her.isWalking).map(({ x, z }): [number, Flat] => [key(x, z), [x, z]]),
  );
  const slots = places.flatMap((place) => place.slots.map(flat)).filter((at) => isIn(brush.box, ...at, 1));
  const isTaken = (at: Flat) => apart(at, standing.get(key(...at)) ?? [Infinity, 0]) < 0.4;
  const rings = (all: Flat[]) => discs(all.map((at) => [at, brush.atLeast(0.36, brush.scale < 3 ? 2 : 5)]));
  brush.fill(rings(slots), "#ffffffb0");
  brush.fill(rings(slots.filter(isTaken)), "#c050c8");
  brush.stroke(rings(slots), "#86308c", 1.5 / brush.scale);
}

const CELL_PX = 9;
const REACH_CELLS = 4;
let heat: Pen | undefined;

/** Warmer where more people are near each other. */
export function paintCrowding(brush: Brush, figures: Figure[]): void {
  const { box, pen } = brush;
  const cellM = Math.max(CELL_PX / brush.scale, 0.5);
  const [columns, rows] = [Math.ceil((box.east - box.west) / cellM), Math.ceil((box.south - box.north) / cellM)];
  const sums = new Float32Array(columns * rows);
  let most = 4;
  for (const { x, z } of figures) {
    const [column, row] = [(x - box.west) / cellM - 0.5, (z - box.north) / cellM - 0.5];
    for (let j = Math.max(0, Math.ceil(row - REACH_CELLS)); j < Math.min(rows, row + REACH_CELLS); j++) {
      for (let i = Math.max(0, Math.ceil(column - REACH_CELLS)); i < Math.min(columns, column + REACH_CELLS); i++) {
        const near = Math.max(0, 1 - ((i - column) ** 2 + (j - row) ** 2) / REACH_CELLS ** 2);
        most = Math.max(most, (sums[j * columns + i] = (sums[j * columns + i] ?? 0) + near * near));
      }
    }
  }
  if (heat?.canvas.width !== columns || heat.canvas.height !== rows) heat = newPen(columns, rows);
  const picture = heat.createImageData(columns, rows);
  sums.forEach((sum, i) => {
    if (sum > 0)
      picture.data.set(
        [...blend(rgb(0xffd030), rgb(0xd01848), Math.min(1, (1.3 * sum) / most)), 225 * Math.sqrt(sum / most)],
        4 * i,
      );
  });
  heat.putImageData(picture, 0, 0);
  pen.drawImage(heat.canvas, box.west, box.north, columns * cellM, rows * cellM);
}
