// Sets everything going, once the town has been read.

import { computed } from "@preact/signals";
import { overlays } from "../map/overlays.js";
import { avatar, placeAvatar } from "../play/avatar.js";
import { dropBubblesBut, hear } from "../play/bubbles.js";
import { readMutes } from "../play/mutes.js";
import "../play/player.js";
import { sightings, view, watchPresence } from "../play/presence.js";
import { noteEnding } from "../play/talk.js";
import { reportUnlessLost } from "../town/ask.js";
import { watchChoice } from "../town/choice.js";
import { shownMs, startClock } from "../town/clock.js";
import { watchCrowd } from "../town/crowd.js";
import { watchBodies } from "../town/live.js";
import { groundOf, level, town, watchTown } from "../town/town.js";
import { changes, client, isAuthor, player } from "./session.js";
import { watch } from "./watch.js";

/** A larger level's ground is fetched only when it is wanted. */
const MOST_SHAPES_WITH_GROUND_AT_ONCE = 2000;

function begin(): void {
  // Whoever he was talking to when the page was closed is still waiting for him.
  client.request("DELETE", `/story/dialogue?player=${encodeURIComponent(player)}`).catch(reportUnlessLost);
  startClock();
  watchPresence(hear);
  watch([town], () => void placeAvatar().catch(reportUnlessLost));
  watch([changes], readMutes);
  watch([level, overlays.ground], () => {
    const shown = level.peek();
    if (shown && (overlays.ground.peek() || shown.shapes.length < MOST_SHAPES_WITH_GROUND_AT_ONCE))
      groundOf(shown.id).catch(reportUnlessLost);
  });
  watch([view, avatar, sightings, shownMs], () => {
    noteEnding();
    dropBubblesBut(shownMs.peek());
  });
  if (!isAuthor) return;
  watchCrowd();
  watchChoice();
  watchBodies();
}

export function start(): void {
  const hasTown = computed(() => town.value !== undefined);
  watch([hasTown], () => {
    if (hasTown.peek()) begin();
  });
  watchTown();
}
