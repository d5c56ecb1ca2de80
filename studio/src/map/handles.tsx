// The points that a panel lets its user drag.

import type { Point } from "burgh-client";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { mapTool, type Handle } from "../app/map-tool.js";
import { level } from "../town/town.js";
import { boxInView, camera, cameraMoves, toScreen } from "./camera.js";
import { isIn, type Flat } from "./geometry.js";
import { ARROWS } from "./keys.js";
import { Pin } from "./pin.js";

const MOST_HANDLES = 200;
const KEY_STEP_M = 0.5;

export const tenths = (metres: number): number => Math.round(metres * 10) / 10;

function Grip({ handle }: { handle: Handle }): JSX.Element {
  const [[east, south], setOffset] = useState<Flat>([0, 0]);
  const grabbedAt = useRef<Flat | undefined>(undefined);
  const [x, y, z] = handle.position;
  useEffect(() => {
    setOffset([0, 0]);
  }, [handle]);
  const drop = ([byEast, bySouth]: Flat) => {
    const to: Point = [tenths(x + byEast), y, tenths(z + bySouth)];
    grabbedAt.current = undefined;
    setOffset([0, 0]);
    if (Math.hypot(byEast, bySouth) * camera.scale > 0.5) mapTool.peek()?.onDrop?.(handle, to);
  };
  const offsetOf = (event: PointerEvent, [left, top]: Flat): Flat => [
    (event.clientX - left) / camera.scale,
    (event.clientY - top) / camera.scale,
  ];
  return (
    <Pin at={() => toScreen(x + east, z + south)}>
      <button
        class={`handle ${handle.kind}`}
        aria-label={handle.label}
        aria-description="Drag it, or move it with the arrow keys"
        data-label={handle.label}
        onPointerDown={(event) => {
          grabbedAt.current = [event.clientX, event.clientY];
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => {
          if (grabbedAt.current) setOffset(offsetOf(event, grabbedAt.current));
        }}
        onPointerUp={(event) => {
          if (grabbedAt.current) drop(offsetOf(event, grabbedAt.current));
        }}
        onPointerCancel={() => {
          drop([0, 0]);
        }}
        onKeyDown={(event) => {
          const way = ARROWS[event.key];
          if (!way) return;
          event.preventDefault();
          setOffset([east + way[0] * KEY_STEP_M, south + way[1] * KEY_STEP_M]);
        }}
        onKeyUp={(event) => {
          if (ARROWS[event.key]) drop([east, south]);
        }}
      />
    </Pin>
  );
}

export function Handles(): JSX.Element {
  const all = mapTool.value?.handles.filter((handle) => handle.map === level.value?.id) ?? [];
  // Only a tool with very many has to be sifted again as the camera moves.
  const view = all.length > MOST_HANDLES && cameraMoves.value > 0 ? boxInView() : undefined;
  const shown = view ? all.filter(({ position: [x, , z] }) => isIn(view, x, z)).slice(0, MOST_HANDLES) : all;
  return (
    <>
      {shown.map((handle) => (
        <Grip key={handle.id} handle={handle} />
      ))}
    </>
  );
}
