import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Coverage } from "./coverage.js";
import { MissLedger } from "./misses.js";
import { useOutline } from "./outline.js";
import "./reports.css";
import { WordGraph } from "./word-graph.js";

const REPORTS = { Misses: MissLedger, Languages: Coverage, "Word graph": WordGraph };

const shown = signal<keyof typeof REPORTS>("Misses");

export function ReportsPanel(): JSX.Element {
  useOutline();
  const Report = REPORTS[shown.value];
  return (
    <div class="reports">
      <header class="bar">
        <h2>Reports</h2>
        {(Object.keys(REPORTS) as (keyof typeof REPORTS)[]).map((name) => (
          <button key={name} aria-pressed={name === shown.value} onClick={() => (shown.value = name)}>
            {name}
          </button>
        ))}
      </header>
      <section aria-label={shown.value}>
        <Report />
      </section>
    </div>
  );
}
