// The player's flags and the town's facts, to look at and to set.

import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changes, client, player, townChanged } from "../app/session.js";
import { setFact as setFactAtShownTime } from "../panels/town.js";
import { post, reasonOf } from "./api.js";
import { useOutline } from "./outline.js";
import { Fault, SourceLink } from "./parts.js";
import { useAnswer } from "./use-answer.js";

type Values = Record<string, number>;

function ValueRow(props: {
  name: string;
  value: number;
  onSet: (value: number) => void;
  children: ComponentChildren;
}): JSX.Element {
  const { name, value, onSet, children } = props;
  // What is being typed outlasts a fresh answer from the server.
  const [typed, setTyped] = useState<string>();
  const commit = ({ currentTarget }: TargetedEvent<HTMLInputElement>) => {
    if (Number.isFinite(currentTarget.valueAsNumber)) onSet(currentTarget.valueAsNumber);
    else setTyped(undefined);
  };
  useEffect(() => {
    setTyped(undefined);
  }, [value]);
  const shown = typed === undefined ? value : Number(typed);
  const toggle = () => {
    setTyped(shown === 0 ? "1" : "0");
    onSet(shown === 0 ? 1 : 0);
  };
  return (
    <li>
      <input type="checkbox" aria-label={name} checked={shown !== 0} onChange={toggle} />
      {children}
      <input
        type="number"
        step="any"
        aria-label={`Value of ${name}`}
        value={typed ?? value}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
        }}
        onChange={commit}
      />
    </li>
  );
}

function Stranger({ onForget }: { onForget: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const press = () => {
    if (isAsking) onForget();
    setAsking(!isAsking);
  };
  return (
    <div class="row">
      <button class={isAsking ? "primary" : ""} onClick={press}>
        {isAsking ? "Yes, forget me" : "Be a stranger again"}
      </button>
      {isAsking && (
        <button
          onClick={() => {
            setAsking(false);
          }}
        >
          Cancel
        </button>
      )}
    </div>
  );
}

export function FlagsPanel(): JSX.Element {
  const written = new Map(useOutline().flags.map((flag) => [flag.name, flag]));
  const [wanted, setWanted] = useState("");
  const [said, setSaid] = useState({ text: "", failures: 0 });
  const facts = useAnswer<{ facts: Values }>("/story/facts", {}, changes.value);
  const flags = useAnswer<{ flags: Values }>("/story/flags", { player }, changes.value);
  const act = (request: Promise<unknown>, text: string) => {
    request.then(
      () => {
        setSaid((last) => ({ ...last, text }));
        townChanged();
      },
      (error: unknown) => {
        setSaid((last) => ({ text: reasonOf(error), failures: last.failures + 1 }));
      },
    );
  };
  const setFlag = (name: string, value: number) => {
    act(post("/story/flags", { player, set: { [name]: value } }), `${name} is ${String(value)}.`);
  };
  const setFact = (name: string, value: number) => {
    act(setFactAtShownTime(name, value), `${name} is ${String(value)}, from now on.`);
  };
  const forget = () => {
    act(client.request("DELETE", `/story/player?player=${encodeURIComponent(player)}`), "Nobody knows you now.");
  };

  const values = new Map(Object.entries(flags.answer?.flags ?? {}));
  const typed = wanted.trim();
  const names = [...new Set([...written.keys(), ...values.keys()])].sort();
  const shown = names.filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
  const townFacts = Object.entries(facts.answer?.facts ?? {});
  return (
    <div class="flags">
      <h2>Flags and facts</h2>
      <Fault text={flags.fault ?? facts.fault} />
      <p class="faint">
        You are <code>{player}</code>. A stranger has no flags and no lot, and has met nobody.
      </p>
      <Stranger onForget={forget} />
      <p role="status">{said.text}</p>
      <h3>The town's facts</h3>
      {facts.answer && townFacts.length === 0 && <p class="faint">It has none.</p>}
      <ul key={`facts ${String(said.failures)}`}>
        {townFacts.map(([name, value]) => (
          <ValueRow
            key={name}
            name={name}
            value={value}
            onSet={(to) => {
              setFact(name, to);
            }}
          >
            <span>{name}</span>
          </ValueRow>
        ))}
      </ul>
      <h3>Your flags</h3>
      <input
        type="search"
        aria-label="Find or name a flag"
        placeholder="Find or name a flag"
        onInput={(event) => {
          setWanted(event.currentTarget.value);
        }}
      />
      <ul key={`flags ${String(said.failures)}`}>
        {(typed && !names.includes(typed) ? [...shown, typed] : shown).map((name) => (
          <ValueRow
            key={name}
            name={name}
            value={values.get(name) ?? 0}
            onSet={(to) => {
              setFlag(name, to);
            }}
          >
            <SourceLink to={written.get(name) ?? { path: null, line: 1 }}>{name}</SourceLink>
          </ValueRow>
        ))}
      </ul>
    </div>
  );
}
