import type { Pen } from "./brush.js";
import { overlaps, type Box } from "./geometry.js";

export interface Lettering {
  font: string;
  ink: string;
  halo: string;
}

const fontOf = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
export const serif = (): string => fontOf("--serif");
export const sans = (): string => fontOf("--sans");

/** Writes names in pixels, leaving out any that would cover an earlier one. */
export class Labels {
  readonly #taken: Box[] = [];

  constructor(private readonly pen: Pen) {}

  /** No later name covers it. */
  spare(box: Box): void {
    this.#taken.push(box);
  }

  write(text: string, left: number, top: number, { font, ink, halo }: Lettering): void {
    const { pen } = this;
    const shown = text.length > 40 ? `${text.slice(0, 39)}…` : text;
    pen.font = font;
    const half = pen.measureText(shown).width / 2;
    const box = { west: left - half, east: left + half, north: top - 7, south: top + 7 };
    if (this.#taken.some((other) => overlaps(box, other, 2))) return;
    this.#taken.push(box);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = 3;
    pen.strokeStyle = halo;
    pen.strokeText(shown, left, top);
    pen.fillStyle = ink;
    pen.fillText(shown, left, top);
  }
}
