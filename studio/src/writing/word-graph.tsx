import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GraphTopic, Junction } from "./api.js";
import { CharacterPicker, Fault, SourceLink } from "./parts.js";
import { useAnswer } from "./use-answer.js";

const MOST_ROWS = 150;
const MOST_ENDS = 6;

function Ends({ topics }: { topics: GraphTopic[] }): JSX.Element {
  return (
    <td>
      {topics.slice(0, MOST_ENDS).map((each, at) => (
        <SourceLink key={at} to={each}>
          <span class="faint">{each.script}</span> {each.topic}
        </SourceLink>
      ))}
      {topics.length > MOST_ENDS && <span class="faint">{`and ${String(topics.length - MOST_ENDS)} more`}</span>}
      {topics.length === 0 && <span class="faint">nobody</span>}
    </td>
  );
}

function Junctions({ junctions }: { junctions: Junction[] }): JSX.Element {
  const [wanted, setWanted] = useState("");
  const rows = junctions.filter(({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase()));
  return (
    <>
      <h3>Words, flags and facts</h3>
      <input
        type="search"
        aria-label="Find a word or a flag"
        placeholder="Find a word or a flag"
        onInput={(event) => {
          setWanted(event.currentTarget.value);
        }}
      />
      <table class="junctions">
        <thead>
          <tr>
            <th>Taught or set by</th>
            <th>Name</th>
            <th>Answered or read by</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map(({ kind, name, givers, takers }) => (
            <tr key={`${kind} ${name}`}>
              <Ends topics={givers} />
              <th scope="row">
                <span class={`tag ${kind}`} title={kind}>
                  {name}
                </span>
              </th>
              <Ends topics={takers} />
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && (
        <p class="faint">{`And ${String(rows.length - MOST_ROWS)} more, which the search finds.`}</p>
      )}
    </>
  );
}

export function WordGraph(): JSX.Element {
  const [id, setId] = useState("");
  const [isWhole, setWhole] = useState(false);
  const { answer, fault } = useAnswer<{ junctions: Junction[]; svg: string }>("/studio/desk/graph", { npc_id: id });
  // As an image, nothing in it can run or fetch.
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(answer?.svg ?? "")}`, [answer]);
  return (
    <>
      <div class="row">
        <CharacterPicker id={id} onChange={setId} />
        <button
          aria-pressed={isWhole}
          onClick={() => {
            setWhole(!isWhole);
          }}
        >
          Full size
        </button>
      </div>
      <Fault text={fault} isWaiting={!answer} />
      {answer && (
        <>
          <div class={isWhole ? "graph" : "graph fitted"} role="group" aria-label="Picture" tabIndex={0}>
            <img src={picture} alt="Who teaches which word and who sets which flag. The table below says the same." />
          </div>
          <Junctions junctions={answer.junctions} />
        </>
      )}
    </>
  );
}
