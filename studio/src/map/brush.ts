import { overlaps, TURN, type Box, type Flat } from "./geometry.js";

export type Pen = CanvasRenderingContext2D;
export type Ink = string | CanvasPattern;

export function newPen(width: number, height: number): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

export function pathOf(outlines: Flat[][], isClosed = true): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    outline.forEach(([x, z], i) => {
      if (i === 0) path.moveTo(x, z);
      else path.lineTo(x, z);
    });
    // Not closePath, which takes longer the more a path holds.
    if (isClosed && outline[0]) path.lineTo(...outline[0]);
  }
  return path;
}

export function discs(all: [at: Flat, radius: number][], squash = 1): Path2D {
  const path = new Path2D();
  for (const [[x, z], radius] of all) {
    path.moveTo(x + radius, z);
    path.ellipse(x, z, radius, radius * squash, 0, 0, TURN);
  }
  return path;
}

/** Paints in metres, on a canvas that shows `box` at `scale` pixels of the page to a metre. */
export class Brush {
  /** The canvas's own pixels to a metre. */
  readonly density: number;

  constructor(
    readonly pen: Pen,
    readonly box: Box,
    readonly scale: number,
  ) {
    this.density = pen.canvas.width / (box.east - box.west);
    pen.setTransform(this.density, 0, 0, this.density, -box.west * this.density, -box.north * this.density);
    pen.lineJoin = pen.lineCap = "round";
  }

  seen<T extends { box: Box }>(things: T[], margin = 2): T[] {
    return things.filter((thing) => overlaps(thing.box, this.box, margin));
  }

  /** A width, but never under so many pixels. */
  atLeast(metres: number, pixels: number): number {
    return Math.max(metres, pixels / this.scale);
  }

  fill(shape: Path2D | Flat[], ink: Ink): void {
    this.pen.fillStyle = ink;
    this.pen.fill(Array.isArray(shape) ? pathOf([shape]) : shape);
  }

  stroke(shape: Path2D | Flat[], ink: Ink, width: number, dashes: number[] = []): void {
    this.pen.strokeStyle = ink;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke(Array.isArray(shape) ? pathOf([shape]) : shape);
    this.pen.setLineDash([]);
  }

  lines(lines: Flat[][], ink: Ink, width: number, dashes: number[] = []): void {
    this.stroke(pathOf(lines, false), ink, width, dashes);
  }

  within(path: Path2D, paint: () => void): void {
    this.pen.save();
    this.pen.clip(path);
    paint();
    this.pen.restore();
  }

  shifted(east: number, south: number, paint: () => void): void {
    this.pen.save();
    this.pen.translate(east, south);
    paint();
    this.pen.restore();
  }
}
