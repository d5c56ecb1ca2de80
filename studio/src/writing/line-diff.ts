import type { ChangeSpec, Text } from "@codemirror/state";
import { diffIndices, merge } from "node-diff3";
import type { LineEdit } from "./api.js";

/** How many items are the same at the start, and then at the end. */
function sharedEnds(old: string | string[], fresh: string | string[]): [number, number] {
  const shorter = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shorter && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  return [head, tail];
}

/** What turns one text into another. */
export function lineEdits(before: Text, after: Text): LineEdit[] {
  const [old, fresh] = [before.toJSON(), after.toJSON()];
  const [head, tail] = sharedEnds(old, fresh);
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return diffIndices(middle(old), middle(fresh)).map(({ buffer1: [at, remove], buffer2Content }) => ({
    line: head + at + 1,
    remove,
    insert: buffer2Content,
  }));
}

/** The one stretch that differs, so that a cursor outside it keeps its place. */
export function changeBetween(before: Text, after: Text): ChangeSpec {
  const [old, fresh] = [before.toString(), after.toString()];
  const [from, tail] = sharedEnds(old, fresh);
  return { from, to: old.length - tail, insert: fresh.slice(from, fresh.length - tail) };
}

/** Where both have changed the same lines, it has both, between the marks that Git uses. */
export function merged(mine: Text, base: Text, theirs: Text): { lines: string[]; clashes: boolean } {
  const label = { a: "here", b: "on disk" };
  const { result, conflict } = merge(mine.toJSON(), base.toJSON(), theirs.toJSON(), { label });
  return { lines: result, clashes: conflict };
}
