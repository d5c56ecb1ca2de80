import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isOnline, pack } from "../app/session.js";
import { get, type Character, type Outline } from "./api.js";

export const outline = signal<Outline>({ characters: [], flags: [], verbs: [], periods: [] });

/** Keeps `outline` fresh while a component is mounted. A town that is broken leaves it as it was. */
export function useOutline(): Outline {
  useEffect(() => {
    get<Outline>("/studio/desk/outline").then(
      (fresh) => (outline.value = fresh),
      () => undefined,
    );
  }, [pack.value, isOnline.value]);
  return outline.value;
}

/** Of a resident, who may be one of a `count`. */
export function characterOf(npcId: string): Character | undefined {
  const withId = (id: string) => outline.value.characters.find((each) => each.id === id);
  return withId(npcId) ?? withId(npcId.replace(/-\d+$/, ""));
}
