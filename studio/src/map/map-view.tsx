import type { Point } from "burgh-client";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mapTool } from "../app/map-tool.js";
import { isAuthor, report } from "../app/session.js";
import { openPanel } from "../app/side.js";
import { walkTo } from "../play/avatar.js";
import { Bubbles } from "../play/bubbles.js";
import { actNearby } from "../play/nearby.js";
import { approach } from "../play/talk.js";
import { choose, chosenId, isFollowing } from "../town/choice.js";
import { isPlaying } from "../town/clock.js";
import { isRaining } from "../town/crowd.js";
import { ground, level, shownFloor } from "../town/town.js";
import { camera, land, pan, resize, toGround } from "./camera.js";
import { Doors } from "./doors.js";
import type { Flat } from "./geometry.js";
import { listenForGestures } from "./gestures.js";
import { Handles, tenths } from "./handles.js";
import { listenForKeys } from "./keys.js";
import "./map.css";
import { figureNear, pointedId, scene, startDrawing } from "./renderer.js";

const CLEAR_OF_PANEL_PX = 460;

function pointAt(pixel: Flat): Point {
  const [x, z] = toGround(...pixel);
  return [tenths(x), ground.peek()?.seenAt([x, z], shownFloor.peek())?.y ?? level.peek()?.min[1] ?? 0, tenths(z)];
}

/** A first click on someone chooses her, and a second walks up to her. */
function click(pixel: Flat, isTouch: boolean): void {
  const [map, onClick] = [level.peek()?.id ?? "", mapTool.peek()?.onClick];
  const her = figureNear(...pixel, isTouch ? 22 : 12)?.resident;
  if (onClick) {
    onClick(pointAt(pixel), map);
  } else if (!her) {
    walkTo({ map, position: pointAt(pixel) }).catch(report);
  } else if (her.talks && (her.id === chosenId.peek() || !isAuthor)) {
    approach(her.id).catch(report);
  } else {
    choose(her.id);
    if (!isAuthor || innerWidth <= 720 || openPanel.peek()) return;
    openPanel.value = "people";
    pan(Math.max(0, pixel[0] + CLEAR_OF_PANEL_PX - camera.width), 0);
  }
}

/** Enter uses a panel's tool in the middle of the view, and otherwise talks or goes through a door. */
function act(): void {
  const onClick = mapTool.peek()?.onClick;
  land();
  if (onClick) onClick(pointAt([camera.width / 2, camera.height / 2]), level.peek()?.id ?? "");
  else actNearby();
}

export function MapView(): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [back, front] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  useLayoutEffect(() => {
    const element = root.current;
    if (!element || !back.current || !front.current) return;
    const fit = () => {
      resize(Math.max(element.clientWidth, 1), Math.max(element.clientHeight, 1));
    };
    const [listening, sizes] = [new AbortController(), new ResizeObserver(fit)];
    fit();
    sizes.observe(element);
    listenForKeys(element, act, listening.signal);
    const listener = {
      clicked: click,
      pointed: (pixel: Flat | undefined) => (pointedId.value = (pixel && figureNear(...pixel, 12)?.resident.id) ?? ""),
      dragged: () => (isFollowing.value = false),
    };
    listenForGestures(element, listener, listening.signal);
    const stopDrawing = startDrawing(back.current, front.current);
    return () => {
      stopDrawing();
      sizes.disconnect();
      listening.abort();
    };
  }, []);
  const pointer = mapTool.value?.onClick ? "aims" : pointedId.value ? "points" : "";
  return (
    <>
      <div
        ref={root}
        id="map"
        class={`map ${pointer}`}
        role="application"
        tabIndex={0}
        aria-label="Map"
        aria-description="Arrow keys walk, and with Shift pan. Enter talks to whoever is nearest. Plus and minus zoom. Slash finds."
      >
        <canvas ref={back} class="backdrop" />
        <canvas ref={front} class="people" />
        {isRaining.value && !scene.value?.isIndoors && <div class={isPlaying.value ? "rain falls" : "rain"} />}
      </div>
      <div class="pins">
        <Doors />
        <Handles />
        <Bubbles />
      </div>
    </>
  );
}
