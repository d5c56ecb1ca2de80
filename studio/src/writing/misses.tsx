import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changes } from "../app/session.js";
import type { MissedWord, Misses } from "./api.js";
import { MissChart, NOT_UNDERSTOOD } from "./miss-chart.js";
import { characterOf } from "./outline.js";
import { Fault } from "./parts.js";
import { startTopic } from "./start-topic.js";
import { useAnswer } from "./use-answer.js";

const KINDS: Partial<Record<string, string>> = {
  refused: "refused",
  not_yet: "locked",
  asked_again: "asked again",
  fuzzy: "typo",
};
/** With this advice, a new topic is not what is missing. */
const NOT_MISSING = ["answered", "secret", "no-words", "too-long"];

const percent = (rate: number | null) => (rate === null ? "–" : `${String(Math.round(100 * rate))}%`);

function WordRow({ missed }: { missed: MissedWord }): JSX.Element {
  const { word, kind, count, npcs, examples, advice } = missed;
  const asked = characterOf(npcs[0]?.id ?? "");
  const isMissing = NOT_UNDERSTOOD.includes(kind) && !NOT_MISSING.includes(advice.code) && word !== "";
  const label = advice.code === "answered" ? "answered now" : KINDS[kind];
  const example = examples.find(({ text }) => text !== word)?.text;
  return (
    <li>
      <span class="count">{count.toLocaleString("en")}</span>
      <div>
        <strong>{word || "(no word)"}</strong> {label && <span class={`tag ${advice.code}`}>{label}</span>}{" "}
        <span class="faint">
          to {[...new Set(npcs.map(({ id }) => characterOf(id)?.name ?? id))].slice(0, 3).join(", ")}
        </span>
        {example && <q>{example}</q>}
        <p class="faint">{advice.message}</p>
      </div>
      {isMissing && asked && (
        <button aria-label={`Start the topic ${word} for ${asked.name}`} onClick={() => void startTopic(missed, asked)}>
          Start topic
        </button>
      )}
    </li>
  );
}

function Report({ report }: { report: Misses }): JSX.Element {
  if (report.keep_days === 0) return <p class="faint">This town records no misses: its talk.miss_days is 0.</p>;
  return (
    <>
      <div class="figures">
        <p>
          <strong>{percent(report.rate)}</strong> of lines missed
        </p>
        <p>
          <strong>{percent(report.before.rate)}</strong> in the period before
        </p>
        <p>
          <strong>{report.lines.toLocaleString("en")}</strong> lines said
        </p>
      </div>
      <MissChart days={report.days} />
      <h3>What got no answer</h3>
      {report.words.length === 0 && (
        <p class="faint">Nothing yet. Ask someone about a thing she does not know, and it appears here.</p>
      )}
      <ol class="missed">
        {report.words.map((missed) => (
          <WordRow key={`${missed.kind} ${missed.word}`} missed={missed} />
        ))}
      </ol>
    </>
  );
}

export function MissLedger(): JSX.Element {
  const [days, setDays] = useState("7");
  const [looks, setLooks] = useState(0);
  const { answer, fault } = useAnswer<Misses>("/story/misses", { days }, looks + changes.value);
  return (
    <>
      <div class="row">
        <select
          aria-label="Period"
          value={days}
          onChange={(event) => {
            setDays(event.currentTarget.value);
          }}
        >
          {["7", "14", "30"].map((each) => (
            <option key={each} value={each}>
              Last {each} days
            </option>
          ))}
        </select>
        <button
          onClick={() => {
            setLooks(looks + 1);
          }}
        >
          Refresh
        </button>
      </div>
      <Fault text={fault} isWaiting={!answer} />
      {answer && <Report report={answer} />}
    </>
  );
}
