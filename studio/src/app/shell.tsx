import type { JSX } from "preact";
import "./appearance.js";
import { panels } from "./panels.js";
import { notice } from "./session.js";
import "./shell.css";
import { Side } from "./side.js";

export function Shell(): JSX.Element {
  return (
    <div class="shell">
      <main class="stage">
        <p role="alert">{notice}</p>
      </main>
      <Side panels={panels} />
    </div>
  );
}
