// The level's picture. It is a little larger than the view, and is slid and stretched until it is worth painting again.

import type { Ground } from "../town/ground.js";
import type { Place } from "../town/types.js";
import { capital } from "../town/words.js";
import { Brush, newPen, penOf, type Pen } from "./brush.js";
import { boxInView, camera, toScreen } from "./camera.js";
import { apart, flat, isIn, type Box } from "./geometry.js";
import { Labels, serif } from "./labels.js";
import { lightAt } from "./light.js";
import { paintWalkable } from "./overlays.js";
import { paintLand } from "./paint-land.js";
import { paintScenery } from "./paint-scenery.js";
import type { Scene } from "./scene.js";

const MARGIN_PX = 120;
const LEAST_REST_MS = 70;
/** The tags of places that are named from afar, the furthest first. */
const LANDMARKS = [["town"], ["square"], ["inn", "shop"]];

export const pixelRatio = (): number => Math.min(devicePixelRatio, 2);

/** All that the picture depends on but the camera. */
export interface Look {
  scene: Scene;
  ground: Ground | undefined;
  floor: number;
  hour: number;
  isRaining: boolean;
  showsNames: boolean;
  showsGround: boolean;
}

const differs = (a: Look, b: Look, keys = Object.keys(a) as (keyof Look)[]) => keys.some((key) => a[key] !== b[key]);

function writePlaces(pen: Pen, box: Box, { scene, ground, floor }: Look, isDark: boolean): void {
  const { scale } = camera;
  const labels = new Labels(pen);
  const lettering = {
    font: `italic 600 ${scale > 20 ? "14" : "12.5"}px ${serif()}`,
    ...(isDark ? { ink: "#f6ecd0", halo: "#1c2038c0" } : { ink: "#4a3826", halo: "#fffaebd8" }),
  };
  const { places, doors } = scene.level;
  const isAtDoor = ({ position }: Place) =>
    doors.length < 50 && doors.some((door) => !door.doorway && apart(flat(door.position), flat(position)) < 3);
  const rankOf = (place: Place) => {
    const rank = LANDMARKS.findIndex((tags) => tags.some((tag) => place.tags.includes(tag)));
    return rank >= 0 ? rank : isAtDoor(place) ? 2 : 3;
  };
  const leastScales = [0, 0.9, 4, places.length > 30 ? 15 : 6];
  const ranked = places
    .filter(({ position: [x, , z], tags }) => isIn(box, x, z) && !tags.includes("lamp"))
    .filter((place) => scale >= (leastScales[rankOf(place)] ?? 0))
    .filter(
      ({ position: [x, y, z] }) =>
        !ground || ground.floors === 1 || ground.faceAt([x, z], y) === ground.seenAt([x, z], floor),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
  pen.setTransform(pixelRatio(), 0, 0, pixelRatio(), 0, 0);
  for (const {
    name,
    position: [x, , z],
  } of ranked.slice(0, 200)) {
    labels.write(
      capital(name.replace(/^the /i, "")),
      (x - box.west) * scale,
      (z - box.north) * scale + (scale > 25 ? 18 : 12),
      lettering,
    );
  }
}

export class Backdrop {
  readonly #pen: Pen;
  readonly #land = newPen(1, 1);
  #painted: { look: Look; box: Box; scale: number } | undefined;
  #restUntilMs = 0;
  #lastScale = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.#pen = penOf(canvas);
  }

  /** False if it has put off painting, and should be called again. */
  show(look: Look): boolean {
    const painted = this.#painted;
    const view = boxInView();
    const isZooming = this.#lastScale !== camera.scale;
    this.#lastScale = camera.scale;
    const covers =
      painted?.scale === camera.scale &&
      isIn(painted.box, view.west, view.north) &&
      isIn(painted.box, view.east, view.south);
    const isStale = !covers || differs(painted.look, look);
    if (isZooming) this.#restUntilMs = Math.max(this.#restUntilMs, performance.now() + LEAST_REST_MS);
    const waits = painted?.look.scene === look.scene && performance.now() < this.#restUntilMs;
    if (isStale && !waits) this.#paint(look, covers ? painted.box : undefined);
    this.#slide();
    return !(isStale && waits);
  }

  #paint(look: Look, oldBox: Box | undefined): void {
    const startMs = performance.now();
    const [pen, land, { scale }] = [this.#pen, this.#land, camera];
    const view = boxInView();
    const margin = MARGIN_PX / scale;
    const box = oldBox ?? {
      west: view.west - margin,
      north: view.north - margin,
      east: view.east + margin,
      south: view.south + margin,
    };
    const [width, height] = [(box.east - box.west) * scale, (box.south - box.north) * scale];
    const size = { width: Math.round(width * pixelRatio()), height: Math.round(height * pixelRatio()) };
    if (!oldBox || !this.#painted || differs(this.#painted.look, look, ["scene", "floor"])) {
      Object.assign(land.canvas, size);
      paintLand(new Brush(land, box, scale), look.scene, look.ground, look.floor);
    }
    Object.assign(this.canvas, size);
    Object.assign(this.canvas.style, { width: `${String(width)}px`, height: `${String(height)}px` });
    pen.drawImage(land.canvas, 0, 0);
    const brush = new Brush(pen, box, scale);
    const light = lightAt(look.hour, look.isRaining, look.scene.isIndoors);
    paintScenery(brush, look.scene, light);
    if (look.showsGround && look.ground) paintWalkable(brush, look.ground, look.floor);
    if (look.showsNames) writePlaces(pen, box, look, light.lamps > 0.85 && !look.scene.isIndoors);
    this.#painted = { look, box, scale };
    this.#restUntilMs = performance.now() + Math.max(LEAST_REST_MS, 2 * (performance.now() - startMs));
  }

  #slide(): void {
    if (!this.#painted) return;
    const { box, scale } = this.#painted;
    const stretch = camera.scale / scale;
    // On a whole pixel it stays sharp.
    const corner = toScreen(box.west, box.north).map((at) => Math.round(at * pixelRatio()) / pixelRatio());
    this.canvas.style.transform = `matrix(${[stretch, 0, 0, stretch, ...corner].join()})`;
  }
}
