// Draws a frame when something has changed, and not otherwise.

import { computed, signal } from "@preact/signals";
import { prefersStillness } from "../app/appearance.js";
import { mapTool } from "../app/map-tool.js";
import { watch } from "../app/watch.js";
import { avatar, stepAvatar, wayAhead } from "../play/avatar.js";
import { nearby, noteNearby } from "../play/nearby.js";
import { sightings } from "../play/presence.js";
import { talk } from "../play/talk.js";
import { chosenId, day, isFollowing } from "../town/choice.js";
import { isPlaying, minuteAt, now, shownMs, speed } from "../town/clock.js";
import { crowd, isRaining } from "../town/crowd.js";
import { figureOf, figuresAt, type Figure } from "../town/figures.js";
import { bodies, carts, isLive } from "../town/live.js";
import { ground, level, roster, shownFloor, town } from "../town/town.js";
import type { Stance } from "../town/tracks.js";
import { Backdrop, pixelRatio } from "./backdrop.js";
import { Brush, penOf, type Pen } from "./brush.js";
import { boxInView, camera, cameraMoves, enter, lookAt } from "./camera.js";
import { isIn } from "./geometry.js";
import { lightAt } from "./light.js";
import { overlays, paintCrowding, paintSlots } from "./overlays.js";
import { paintCart, paintDoorways, paintPaths, paintPile, paintRoute } from "./paint-marks.js";
import { paintPeople } from "./paint-people.js";
import { placePins } from "./pin.js";
import { Scene } from "./scene.js";

/** The light changes in steps of this many of the town's minutes. */
const LIGHT_STEP = 6;
/** People move only with the clock's ticks if a walk covers less than a pixel in one, or little motion is preferred. */
const movesEachFrame = () => isPlaying.peek() && !prefersStillness && camera.scale * speed.peek() > 2.5;

export const scene = computed(() => level.value && new Scene(level.value));
/** The id of the resident under the pointer. */
export const pointedId = signal("");
let inSight: Figure[] = [];

/** Whoever is drawn nearest to a pixel, if anyone is near it. */
export function figureNear(left: number, top: number, reach: number): Figure | undefined {
  const away = (her: Figure) => Math.hypot(her.left - left, (her.top + her.foot) / 2 - top);
  const nearest = inSight.reduce<Figure | undefined>(
    (best, her) => (best && away(best) <= away(her) ? best : her),
    undefined,
  );
  return nearest && away(nearest) < Math.max(reach, (nearest.foot - nearest.top) * 0.6) ? nearest : undefined;
}

function isOnShownFloor({ x, y, z }: Stance): boolean {
  const floors = ground.peek();
  if (!floors || floors.floors === 1) return true;
  const hers = floors.faceAt([x, z], y);
  return !hers || hers === floors.seenAt([x, z], shownFloor.peek());
}

function playersStance(map: string): Stance | undefined {
  const player = avatar.peek();
  if (player?.map !== map) return undefined;
  const [x, y, z] = player.position;
  const stance = { x, y, z, yaw: player.yaw, isWalking: player.isWalking, doing: null };
  return isOnShownFloor(stance) ? stance : undefined;
}

function paintFrame(pen: Pen, { level: shown }: Scene, timeMs: number): void {
  const [width, height] = [Math.round(camera.width * pixelRatio()), Math.round(camera.height * pixelRatio())];
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  const brush = new Brush(pen, boxInView(), camera.scale);
  const { west, north, east, south } = brush.box;
  pen.clearRect(west - 1, north - 1, east - west + 2, south - north + 2);
  const isHere = ({ map }: { map: string }) => map === shown.id;
  const [herDay, known] = [day.peek(), crowd.peek()];

  if (overlays.crowding.peek()) paintCrowding(brush, inSight);
  if (overlays.slots.peek()) paintSlots(brush, shown.places, inSight);
  if (herDay) paintRoute(brush, herDay, town.peek()?.maps.indexOf(shown.id) ?? 0, timeMs);
  paintPaths(
    brush,
    mapTool
      .peek()
      ?.paths?.filter(isHere)
      .map((path) => path.points) ?? [],
    "#74488f",
  );
  paintPaths(brush, [wayAhead(shown.id)], "#12909c");
  if (known && isHere(known)) {
    paintDoorways(brush, shown.doors, known.shut);
    for (const pile of known.piles) if ((pile.picked_ms ?? Infinity) > timeMs) paintPile(brush, pile.position);
  }
  if (isLive.peek()) for (const cart of carts.peek().filter(isHere)) paintCart(brush, cart);

  pen.setTransform(pixelRatio(), 0, 0, pixelRatio(), 0, 0);
  paintPeople(pen, {
    figures: [...inSight],
    player: playersStance(shown.id),
    chosen: chosenId.peek(),
    isDark: lightAt(minuteAt(timeMs) / 60, false, false).lamps > 0.85,
    isTalking: talk.peek()?.isOpen === true,
    pointed: pointedId.peek(),
    near: new Map(nearby.peek().people.map((her) => [her.id, her])),
    showsNames: overlays.names.peek(),
  });
}

/** Changes when any of them does. */
const sumOf = (figures: Figure[]) =>
  figures.reduce((sum, { x, z, yaw, doing }) => sum + x + 3 * z + yaw + (doing?.length ?? 0), figures.length);

/** Returns a function that stops it. */
export function startDrawing(backCanvas: HTMLCanvasElement, frontCanvas: HTMLCanvasElement): () => void {
  const [backdrop, pen] = [new Backdrop(backCanvas), penOf(frontCanvas)];
  let request = 0;
  let isDirty = true;
  let lastSum = 0;

  const ask = () => {
    request ||= requestAnimationFrame(frame);
  };

  function frame(): void {
    const shown = scene.peek();
    const timeMs = now();
    const isWalking = stepAvatar();
    const everyone = figuresAt(timeMs);
    const followed = isFollowing.peek() ? figureOf(chosenId.peek()) : undefined;
    if (followed) {
      lookAt(followed.x, followed.z);
      shownFloor.value = ground.peek()?.faceAt([followed.x, followed.z], followed.y)?.floor ?? shownFloor.peek();
    }
    noteNearby();
    // What this frame has itself changed needs no other.
    request = 0;
    if (!shown) return;

    const view = boxInView();
    inSight = everyone.filter((her) => isIn(view, her.x, her.z, 4));
    if ((ground.peek()?.floors ?? 1) > 1) inSight = inSight.filter(isOnShownFloor);
    const isPainted = backdrop.show({
      scene: shown,
      ground: shown.isFromGround || overlays.ground.peek() ? ground.peek() : undefined,
      floor: shownFloor.peek(),
      hour: (Math.floor(minuteAt(timeMs) / LIGHT_STEP) * LIGHT_STEP) / 60,
      isRaining: isRaining.peek(),
      showsNames: overlays.names.peek(),
      showsGround: overlays.ground.peek(),
    });
    const sum = sumOf(inSight);
    const hasMoved = sum !== lastSum;
    if (isDirty || hasMoved) {
      paintFrame(pen, shown, timeMs);
      placePins();
    }
    [isDirty, lastSum] = [false, sum];
    if (isWalking || !isPainted || (hasMoved && movesEachFrame())) ask();
  }

  const causes = [cameraMoves, crowd, bodies, carts, isLive, roster, ground, shownFloor, avatar, nearby, sightings];
  const stops = [
    watch([level], () => {
      const entered = level.peek();
      if (entered) enter(entered);
    }),
    watch([...causes, ...Object.values(overlays), chosenId, pointedId, isFollowing, day, mapTool, talk], () => {
      isDirty = true;
      ask();
    }),
    watch([shownMs, isPlaying], ask),
  ];
  return () => {
    cancelAnimationFrame(request);
    for (const stop of stops) stop();
  };
}
