// While the page shows the server's own moment, the player is in the town, through the client that any game would use.

import { computed, signal } from "@preact/signals";
import { BurghError, TownView, type Speech } from "burgh-client";
import { changes, client, isAuthor, report, townChanged } from "../app/session.js";
import { watch } from "../app/watch.js";
import { isNow } from "../town/clock.js";
import { checkServer } from "../town/town.js";
import { avatar } from "./avatar.js";

/** An author sees the rest of the town by the studio's own routes. */
const RADIUS_M = isAuthor ? 30 : 150;

export const view = signal<TownView | undefined>(undefined);
/** Counts what the view has been told. */
export const sightings = signal(0);

export function watchPresence(onSpeech: (speech: Speech) => void): void {
  const isPresent = computed(() => isNow.value && avatar.value !== undefined);
  watch([isPresent], () => {
    const player = avatar.peek();
    view.peek()?.close();
    view.value = undefined;
    if (!player || !isPresent.peek()) return;
    view.value = new TownView(
      client,
      { position: player.position, map: player.map, radius_m: RADIUS_M },
      {
        onSpeech,
        // The view tries again by itself, which cannot mend a token that has expired.
        onError: (error) => {
          if (error instanceof BurghError && error.status === 401) report(error);
        },
        onChange: () => sightings.value++,
        onPush: ({ type }) => {
          if (type === "route") townChanged();
          if (type === "reloaded") checkServer();
        },
      },
    );
  });
  watch([avatar], () => {
    const player = avatar.peek();
    if (player) view.peek()?.moveTo(player.position, player.map);
  });
  watch([changes], () => void view.peek()?.refresh());
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) view.peek()?.close();
  });
}
