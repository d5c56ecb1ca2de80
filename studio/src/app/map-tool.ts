import { signal } from "@preact/signals";
import type { Point } from "burgh-client";
import { useLayoutEffect } from "preact/hooks";

/** A point on the map that can be dragged, or moved with the arrow keys. */
export interface Handle {
  id: string;
  label: string;
  map: string;
  position: Point;
  kind: "place" | "waypoint";
}

/** What a panel puts on the map while it is open. */
export interface MapTool {
  handles: Handle[];
  /** Dashed lines, such as a patrol. */
  paths?: { map: string; points: Point[] }[];
  /** A handle has been let go. `to` is rounded to 0.1 m and keeps the handle's height. */
  onDrop?: (handle: Handle, to: Point) => void;
  /** With this, a click on the ground comes here, and does not walk the avatar. */
  onClick?: (at: Point, map: string) => void;
}

export const mapTool = signal<MapTool | undefined>(undefined);

/** Gives the map to a component while it is mounted. Make the tool with `useMemo`. */
export function useMapTool(tool: MapTool | undefined): void {
  // An ordinary effect waits for the next paint, and a key may come sooner.
  useLayoutEffect(() => {
    if (!tool) return;
    mapTool.value = tool;
    return () => {
      if (mapTool.peek() === tool) mapTool.value = undefined;
    };
  }, [tool]);
}
