// The strip under the editor, which explains what the cursor is on.

import type { JSX } from "preact";
import { DECLARED_VERB, TALK_KEYS, VERBS } from "./glossary.js";
import { outline } from "./outline.js";
import type { Sheet } from "./sheet.js";
import { DAY, clock, describeWindow, windowIn, type Bound } from "./time-windows.js";
import { keysAfter } from "./yaml-keys.js";

function DayBar({ from, until }: { from: number; until: number }): JSX.Element {
  const stretches =
    from < until
      ? [[from, until]]
      : [
          [from, DAY],
          [0, until],
        ];
  const percent = (minutes: number) => `${String((100 * minutes) / DAY)}%`;
  return (
    <svg class="day-bar" aria-hidden="true">
      <rect width="100%" height="12" rx="3" class="track" />
      {stretches.map(([start = 0, end = 0]) => (
        <rect key={start} x={percent(start)} width={percent(end - start)} height="12" rx="3" />
      ))}
      {[0, 6, 12, 18, 24].map((hour) => (
        <text
          key={hour}
          x={percent(hour * 60)}
          y="24"
          text-anchor={hour === 0 ? "start" : hour === 24 ? "end" : "middle"}
        >
          {hour}
        </text>
      ))}
    </svg>
  );
}

function WindowHelp({ sheet, at, bounds }: { sheet: Sheet; at: number; bounds: [Bound, Bound] }): JSX.Element {
  const field = (label: string, { minutes, start, end }: Bound) => (
    <label>
      {label}{" "}
      <input
        type="time"
        value={clock(minutes)}
        onInput={({ currentTarget: { value } }) => {
          if (value) sheet.dispatch({ changes: { from: at + start, to: at + end, insert: value } });
        }}
      />
    </label>
  );
  const [from, until] = [bounds[0].minutes, bounds[1].minutes];
  return (
    <>
      <div class="row">
        {field("From", bounds[0])}
        {field("until", bounds[1])}
        <DayBar from={from} until={until} />
      </div>
      <span class="faint">{describeWindow(from, until)}</span>
    </>
  );
}

function Term({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <div>
      <code>{name}</code> <span class="faint">{text}</span>
    </div>
  );
}

function periodHelp(line: string): JSX.Element | undefined {
  const words = /\b(?:if|listed|open|exists):(.*)/
    .exec(line)?.[1]
    ?.toLowerCase()
    .split(/[^\p{L}\p{N}_]+/u);
  const period = outline.value.periods.find(({ name }) => words?.includes(name));
  if (!period) return undefined;
  const [from, until] = [period.from_ms / 60_000, period.until_ms / 60_000];
  return (
    <>
      <div class="row">
        <code>{period.name}</code>
        <DayBar from={from} until={until} />
      </div>
      <span class="faint">{describeWindow(from, until)}</span>
    </>
  );
}

function talkHelp(line: string, offset: number): JSX.Element | undefined {
  const [lead = "", key = ""] = /^\s*(\w+):/.exec(line) ?? [];
  if (key === "do") {
    const start = Math.max(lead.length, line.slice(0, offset).search(/[^,;]*$/));
    const name = /\w+/.exec(line.slice(start))?.[0];
    const verb = outline.value.verbs.find((each) => each.name === name);
    if (verb) return <Term name={verb.usage} text={VERBS.get(verb.name) ?? DECLARED_VERB} />;
  }
  const text = TALK_KEYS.get(key);
  return text ? <Term name={key} text={text} /> : undefined;
}

function yamlHelp(sheet: Sheet, line: string, at: number, offset: number): JSX.Element | undefined {
  const keys = [...line.replace(/(^|\s)#.*/, "").matchAll(/(?<=^[\s-]*|[{,] *)\w+(?=:)/g)];
  const key = keys.filter(({ index }) => index <= offset).at(-1) ?? keys[0];
  const text = key && keysAfter(sheet.path, sheet.doc.sliceString(0, at + key.index)).get(key[0]);
  return text ? <Term name={key[0]} text={text} /> : undefined;
}

function helpAtCursor(sheet: Sheet): JSX.Element | string {
  const { doc, selection } = sheet.state.value;
  const { text, from } = doc.lineAt(selection.main.head);
  const offset = selection.main.head - from;
  if (/\.po$/i.test(sheet.path))
    return "Write each translation in its msgstr, and keep its [links] and {placeholders}.";
  const isTalk = /\.talk$/i.test(sheet.path);
  const bounds = (isTalk ? /^\s*\w+:.*\btime\b/ : /^\s*[^#\s]/).test(text) ? windowIn(text, offset) : undefined;
  if (bounds) return <WindowHelp sheet={sheet} at={from} bounds={bounds} />;
  const found = periodHelp(text) ?? (isTalk ? talkHelp(text, offset) : yamlHelp(sheet, text, from, offset));
  if (found) return found;
  return isTalk
    ? "== opens a topic, - an answer and + its next beat. [Brackets] link a word. Ctrl-Space completes."
    : "Drag a place or a waypoint on the map, and its file changes. Ctrl-Space completes.";
}

export function Help({ sheet }: { sheet: Sheet }): JSX.Element {
  const help = helpAtCursor(sheet);
  return (
    <section class="cursor-help" aria-label="Help">
      {typeof help === "string" ? <span class="faint">{help}</span> : help}
    </section>
  );
}
