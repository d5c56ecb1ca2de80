import { boxOf, contains, middleOf, pairs, type Box, type Flat } from "../map/geometry.js";
import type { GroundReply } from "./types.js";

export interface Face {
  outline: Flat[];
  box: Box;
  /** Its mean height. */
  y: number;
  cost: number;
  isCutOff: boolean;
  /** How many floors lie under it. */
  floor: number;
}

const CELL_M = 8;
const HEADROOM_M = 1.7;

const cellKey = (column: number, row: number) => column * 65_536 + row;

/** Where a map can be walked. */
export class Ground {
  /** Lowest first. */
  readonly faces: Face[];
  readonly floors: number = 1;
  readonly #cells = new Map<number, Face[]>();

  constructor(reply: GroundReply) {
    this.faces = reply.faces.map(({ corners_cm, cost, cut_off }) => {
      const outline = pairs(corners_cm.filter((_, i) => i % 3 !== 1));
      const y = corners_cm.reduce((sum, cm, i) => (i % 3 === 1 ? sum + cm : sum), 0) / outline.length / 100;
      return { outline, box: boxOf(outline), y, cost, isCutOff: cut_off, floor: 0 };
    });
    this.faces.sort((a, b) => a.y - b.y);
    const lowest = this.faces[0]?.y ?? 0;
    for (const face of this.faces) {
      if (face.y > lowest + HEADROOM_M) face.floor = this.#floorOf(face);
      if (!face.isCutOff) this.floors = Math.max(this.floors, face.floor + 1);
      this.#file(face);
    }
  }

  /** Those over and under a point, lowest first. */
  facesAt(at: Flat): Face[] {
    const near = this.#cells.get(cellKey(Math.floor(at[0] / CELL_M), Math.floor(at[1] / CELL_M))) ?? [];
    return near.filter((face) => contains(face.outline, at));
  }

  /** The one that is nearest in height. */
  faceAt(at: Flat, y: number): Face | undefined {
    return this.facesAt(at).sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0];
  }

  /** The one that is seen from above when the higher floors are taken off. */
  seenAt(at: Flat, floor: number): Face | undefined {
    return this.facesAt(at)
      .filter((face) => face.floor <= floor && !face.isCutOff)
      .at(-1);
  }

  #floorOf(face: Face): number {
    const [x, z] = middleOf(face.outline);
    const probes = face.outline.map(([cx, cz]): Flat => [(x + cx) / 2, (z + cz) / 2]);
    const under = probes
      .flatMap((at) => this.facesAt(at))
      .filter((low) => !low.isCutOff && low.y < face.y - HEADROOM_M);
    return Math.max(0, ...under.map((low) => low.floor + 1));
  }

  #file(face: Face): void {
    const { west, north, east, south } = face.box;
    for (let column = Math.floor(west / CELL_M); column * CELL_M <= east; column++) {
      for (let row = Math.floor(north / CELL_M); row * CELL_M <= south; row++) {
        const cell = this.#cells.get(cellKey(column, row));
        if (cell) cell.push(face);
        else this.#cells.set(cellKey(column, row), [face]);
      }
    }
  }
}
