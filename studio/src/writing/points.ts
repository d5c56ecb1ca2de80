// Places and waypoints as handles on the map.

import type { Point } from "burgh-client";
import { useMemo, useRef, useState } from "preact/hooks";
import { useMapTool, type Handle, type MapTool } from "../app/map-tool.js";
import { put, type Saved, type WrittenPoint } from "./api.js";
import {
  complain,
  files,
  followReload,
  inTurn,
  lookAtDisk,
  readFile,
  select,
  sheetOf,
  shownPath,
  status,
  CLASHING_LINES,
} from "./files.js";
import { useAnswer } from "./use-answer.js";

function labelOf({ id, owner, patrol }: WrittenPoint): string {
  const last = id.slice(id.lastIndexOf("/") + 1);
  if (id.startsWith("place/")) return owner;
  return patrol === null ? `${owner}'s ${last}` : `${owner} ${last}`;
}

/** From each version that moves have replaced to the latest, since a list of points may be a move behind. */
const successors = new Map<string, string>();

/** The file is changed on disk at once. Unsaved edits to it stay unsaved. */
async function move(point: WrittenPoint, [x, , z]: Point): Promise<void> {
  const sheet = await sheetOf(point.path);
  const now = sheet.base.peek().version;
  const version = successors.get(point.version) === now ? now : point.version;
  const saved = await put<Saved>("/studio/desk/points", { id: point.id, version, position: [x, z] });
  for (const [earlier, later] of successors) if (later === version) successors.set(earlier, saved.version);
  successors.set(version ?? "", saved.version);
  const isMarked = !sheet.clash.peek() && sheet.settle(await readFile(point.path), "both");
  shownPath.value = point.path;
  select(sheet, sheet.positionOf(point.line));
  if (isMarked) status.value = CLASHING_LINES;
  else void followReload(saved, `Moved ${labelOf(point)}`);
}

export function usePointsOnMap(isWanted: boolean): void {
  const { answer } = useAnswer<{ points: WrittenPoint[] }>("/studio/desk/points", {}, files.value);
  // A handle stays where it was dropped until a refusal, or the first list after its move.
  const [dropped, setDropped] = useState<{ id: string; to: Point; staleList?: unknown }>();
  const latest = useRef({ answer, drop: dropped });
  latest.current.answer = answer;
  const path = shownPath.value;
  const tool = useMemo((): MapTool | undefined => {
    if (!isWanted || !answer) return undefined;
    // The open file's lie on top.
    const points = [...answer.points]
      .sort((a, b) => Number(a.path === path) - Number(b.path === path))
      .map((point) =>
        dropped?.id === point.id && (dropped.staleList ?? answer) === answer
          ? { ...point, position: dropped.to }
          : point,
      );
    const handles = points.map((point): Handle => {
      const { id, map, position, patrol } = point;
      return { id, map, position, label: labelOf(point), kind: patrol === null ? "place" : "waypoint" };
    });
    const patrols = new Map<string, { map: string; points: Point[] }>();
    for (const { patrol, map, position } of points) {
      if (patrol !== null) patrols.set(patrol, { map, points: [...(patrols.get(patrol)?.points ?? []), position] });
    }
    const onDrop = ({ id }: Handle, to: Point) => {
      const point = points.find((each) => each.id === id);
      if (!point) return;
      const drop = (latest.current.drop = { id, to });
      setDropped(drop);
      void inTurn(async () => {
        // Of several steps by key that have waited, only the last is saved.
        if (latest.current.drop !== drop && latest.current.drop?.id === id) return;
        const isMoved = await move(point, to).then(
          () => true,
          (error: unknown) => {
            complain(error, "Not moved. ");
            return false;
          },
        );
        await lookAtDisk().catch(() => undefined);
        if (latest.current.drop === drop)
          setDropped(isMoved ? { ...drop, staleList: latest.current.answer } : undefined);
      });
    };
    const paths = [...patrols.values()].map((loop) => ({
      ...loop,
      points: [...loop.points, ...loop.points.slice(0, 1)],
    }));
    return { handles, paths, onDrop };
  }, [answer, isWanted, path, dropped]);
  useMapTool(tool);
}
