import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Panel } from "../app/panels.js";
import { report } from "../app/session.js";
import { town } from "../town/town.js";
import "./journal.css";
import { edition, eraseJournal, readJournal, unstored } from "./journal.js";
import { search, type MarkedPiece, type MarkedTurn } from "./search.js";
import { dateOf } from "./store.js";

const VISITS_A_PAGE = 25;
const NEW_VISIT_AFTER_MS = 30 * 60_000;

type Visit = [MarkedTurn, ...MarkedTurn[]];

function dayName(date: string): string {
  const recent = ["Today", "Yesterday"].find((_, back) => dateOf(Date.now(), back) === date);
  return (
    recent ??
    new Date(date).toLocaleDateString("en", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" })
  );
}

/** The latest first, and each in the order in which it was said. */
function visitsOf(turns: MarkedTurn[]): Visit[] {
  const visits: Visit[] = [];
  for (const turn of turns) {
    const last = visits.at(-1)?.at(-1);
    const isNear = last && turn.ms - last.ms < NEW_VISIT_AFTER_MS && dateOf(turn.ms) === dateOf(last.ms);
    if (isNear && last.npcId === turn.npcId && turn.kind !== "greeting") visits.at(-1)?.push(turn);
    else visits.push([turn]);
  }
  return visits.reverse();
}

function Words({
  piece: { text, topic, found },
  onSearch,
}: {
  piece: MarkedPiece;
  onSearch: (words: string) => void;
}): JSX.Element {
  const shown = found ? <mark>{text}</mark> : <>{text}</>;
  if (topic === undefined) return shown;
  const find = (event: Event) => {
    event.preventDefault();
    onSearch(topic);
  };
  return (
    <a class="keyword" href="#" title={`Find “${topic}” in the journal`} onClick={find}>
      {shown}
    </a>
  );
}

function VisitCard({ visit, onSearch }: { visit: Visit; onSearch: (words: string) => void }): JSX.Element {
  const [{ ms, npcName }] = visit;
  return (
    <article>
      <header>
        <strong>{npcName}</strong>
        <span class="faint">{`${dayName(dateOf(ms))}, ${new Date(ms).toLocaleTimeString("en-GB", { timeStyle: "short" })}`}</span>
      </header>
      {visit.flatMap(({ lines, kind }) =>
        lines.map(({ speaker, pieces }) => (
          <p class={speaker === undefined ? "mine" : `theirs kind-${kind}`} dir="auto">
            <span class={speaker === undefined || speaker === npcName ? "unseen" : "faint"}>{speaker ?? "You"}: </span>
            {pieces.map((piece) => (
              <Words piece={piece} onSearch={onSearch} />
            ))}
          </p>
        )),
      )}
    </article>
  );
}

function Picker(props: {
  label: string;
  all: string;
  value: string;
  options: [string, string][];
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => {
        props.onChange(event.currentTarget.value);
      }}
    >
      <option value="">{props.all}</option>
      {props.options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Eraser({ onErased }: { onErased: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const press = () => {
    setAsking(!isAsking);
    if (!isAsking) return;
    try {
      eraseJournal();
    } catch (error) {
      report(error);
    }
    onErased();
  };
  return (
    <button
      onClick={press}
      onBlur={() => {
        setAsking(false);
      }}
    >
      {isAsking ? "Yes, erase it all" : "Erase"}
    </button>
  );
}

const EVERYTHING = { words: "", npcId: "", date: "", pages: 1 };

function JournalPanel(): JSX.Element {
  const [query, setQuery] = useState(EVERYTHING);
  const { words, npcId, date, pages } = query;
  const ask = (part: Partial<typeof query>) => {
    setQuery({ ...query, pages: 1, ...part });
  };
  const turns = useMemo(readJournal, [edition.value, unstored.value, town.value?.name]);
  const visits = useMemo(() => {
    const browsed = turns.filter((turn) => (!npcId || turn.npcId === npcId) && (!date || dateOf(turn.ms) === date));
    return visitsOf(search(browsed, words));
  }, [turns, words, npcId, date]);
  const people = [...new Map(turns.map((turn) => [turn.npcId, turn.npcName]))].sort((a, b) => a[1].localeCompare(b[1]));
  const dates = [...new Set(turns.map(({ ms }) => dateOf(ms)))].sort().reverse();
  const count = visits.length === 1 ? "1 conversation" : `${String(visits.length)} conversations`;
  const nothing =
    turns.length === 0
      ? "Walk up to someone and talk. What is said is written down here."
      : "Nothing like that has been said.";
  return (
    <div class="journal">
      <h2>Journal</h2>
      <div class="finder" role="search">
        <input
          type="search"
          aria-label="Search the journal"
          placeholder="Search what was said"
          value={words}
          onInput={(event) => {
            ask({ words: event.currentTarget.value });
          }}
        />
        <Picker
          label="Character"
          all="Everyone"
          value={npcId}
          options={people}
          onChange={(id) => {
            ask({ npcId: id });
          }}
        />
        <Picker
          label="Date"
          all="Any day"
          value={date}
          options={dates.map((each) => [each, dayName(each)])}
          onChange={(day) => {
            ask({ date: day });
          }}
        />
      </div>
      <p role="status" class="faint">
        {visits.length > 0 ? count : nothing}
      </p>
      {unstored.value.length > 0 && (
        <p role="alert">This browser will not store the latest lines, so they last only as long as the page.</p>
      )}
      {visits.slice(0, pages * VISITS_A_PAGE).map((visit) => (
        <VisitCard
          key={visit[0].ms}
          visit={visit}
          onSearch={(topic) => {
            ask({ ...EVERYTHING, words: topic });
          }}
        />
      ))}
      {visits.length > pages * VISITS_A_PAGE && (
        <button
          onClick={() => {
            ask({ pages: pages + 1 });
          }}
        >
          Earlier
        </button>
      )}
      <footer>
        <span class="faint">Kept for thirty days in this browser, and sent nowhere.</span>
        {turns.length > 0 && (
          <Eraser
            onErased={() => {
              setQuery(EVERYTHING);
            }}
          />
        )}
      </footer>
    </div>
  );
}

export const journalPanel: Panel = {
  id: "journal",
  title: "Journal",
  icon: "M5 18V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M9 8h6",
  view: JournalPanel,
};
