// What floats over the top of the map.

import type { JSX } from "preact";
import { IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { isAuthor, report } from "../app/session.js";
import { setFact } from "../panels/town.js";
import { avatar } from "../play/avatar.js";
import { isFollowing, show } from "../town/choice.js";
import { crowd, isRaining } from "../town/crowd.js";
import { ground, roster, shownFloor, shownMap, town } from "../town/town.js";
import { counted, spoken } from "../town/words.js";
import { showWholeMap, zoom } from "./camera.js";
import { Find } from "./find.js";

function MapChoice(): JSX.Element | null {
  const maps = town.value?.maps ?? [];
  if (maps.length < 2) return null;
  return (
    <select
      class="card"
      aria-label="Shown map"
      value={shownMap.value}
      onChange={(event) => {
        isFollowing.value = false;
        shownMap.value = event.currentTarget.value;
      }}
    >
      {maps.map((map) => (
        <option key={map} value={map}>
          {spoken(map)}
        </option>
      ))}
    </select>
  );
}

function FloorChoice(): JSX.Element | null {
  const floors = ground.value?.floors ?? 1;
  if (floors < 2) return null;
  return (
    <select
      class="card"
      aria-label="Floor"
      value={shownFloor.value}
      onChange={(event) => (shownFloor.value = Number(event.currentTarget.value))}
    >
      {Array.from({ length: floors }, (_, floor) => (
        <option key={floor} value={floor}>
          {floor === 0 ? "Ground floor" : `Floor ${String(floor)}`}
        </option>
      ))}
    </select>
  );
}

function RainSwitch(): JSX.Element | null {
  if (!isAuthor || crowd.value?.facts.rain === undefined) return null;
  return (
    <div class="card tools">
      <IconButton
        path={ICONS.rain}
        label="Make it rain"
        aria-pressed={isRaining.value}
        onClick={() => void setFact("rain", Number(!isRaining.value)).catch(report)}
      />
    </div>
  );
}

function showPlayer(): void {
  const player = avatar.peek();
  isFollowing.value = false;
  if (player) show(player);
}

export function Controls(): JSX.Element {
  return (
    <>
      <header class="top">
        <div class="card title">
          <div>
            <h1>{town.value?.name || "Burgh"}</h1>
            <span class="faint">{counted(roster.value.residents.length, "resident", "residents")}</span>
          </div>
          <Find />
        </div>
        <div class="row">
          <MapChoice />
          <FloorChoice />
        </div>
      </header>
      <div class="edge">
        <div class="card tools" role="group" aria-label="View">
          <IconButton
            path={ICONS.plus}
            label="Zoom in"
            onClick={() => {
              zoom(1.5);
            }}
          />
          <IconButton
            path={ICONS.minus}
            label="Zoom out"
            onClick={() => {
              zoom(1 / 1.5);
            }}
          />
          <IconButton path={ICONS.whole} label="Show the whole map" onClick={showWholeMap} />
          <IconButton path={ICONS.locate} label="Show where you are" onClick={showPlayer} />
        </div>
        <RainSwitch />
      </div>
    </>
  );
}
