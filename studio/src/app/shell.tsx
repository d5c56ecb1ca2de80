import type { JSX } from "preact";
import { ClockBar } from "../map/clock-bar.js";
import { Controls } from "../map/controls.js";
import { MapView } from "../map/map-view.js";
import "../panels/panels.css";
import { Offers } from "../play/nearby.js";
import "../play/play.css";
import { TalkWindow } from "../play/talk-window.js";
import { town } from "../town/town.js";
import "./appearance.js";
import { Notices, SignIn, Welcome } from "./notices.js";
import { panels } from "./panels.js";
import { refusal } from "./session.js";
import "./shell.css";
import { Side } from "./side.js";

export function Shell(): JSX.Element {
  if (refusal.value) return <SignIn />;
  return (
    <div class="shell">
      <main class="stage">
        {town.value && (
          <>
            <MapView />
            <Controls />
            <div class="bottom">
              <TalkWindow />
              <Offers />
              <Welcome />
              <ClockBar />
            </div>
          </>
        )}
        <Notices />
      </main>
      {town.value && <Side panels={panels} />}
    </div>
  );
}
