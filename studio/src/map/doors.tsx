import type { JSX } from "preact";
import { Icon } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { report } from "../app/session.js";
import { walkTo } from "../play/avatar.js";
import { crowd } from "../town/crowd.js";
import { level, town } from "../town/town.js";
import { counted, spoken } from "../town/words.js";
import { camera, toScreen } from "./camera.js";
import { moved } from "./geometry.js";
import { figureHeight } from "./paint-people.js";
import { Pin } from "./pin.js";
import { scene } from "./renderer.js";

const MOST_DOORS = 100;

/** A button on each link, with how many are on its far side. */
export function Doors(): JSX.Element {
  const shown = level.value;
  const doors = shown?.doors.filter((door) => !door.doorway).slice(0, MOST_DOORS) ?? [];
  // It keeps clear of whoever stands at the door.
  const isRoom = scene.value?.isIndoors;
  return (
    <>
      {doors.map(({ id, position: [x, , z], to_map, to, gated }, i) => {
        const isShut = gated && crowd.value?.shut.includes(id);
        const heads = to_map === shown?.id ? 0 : (crowd.value?.heads[town.value?.maps.indexOf(to_map) ?? 0] ?? 0);
        const label = `${spoken(id)}${isShut ? ", shut" : ""}${heads > 0 ? `: ${counted(heads, "person", "people")} beyond` : ""}`;
        return (
          <Pin
            key={i}
            at={() => (camera.scale < 3 ? undefined : moved(toScreen(x, z), 0, isRoom ? 46 : -figureHeight() - 14))}
          >
            <button
              class={isShut ? "door shut" : "door"}
              tabIndex={-1}
              title={label}
              aria-label={label}
              onClick={() => void walkTo({ map: to_map, position: to }).catch(report)}
            >
              <Icon path={isShut ? ICONS.lock : ICONS.door} />
              {heads > 0 && heads}
            </button>
          </Pin>
        );
      })}
    </>
  );
}
