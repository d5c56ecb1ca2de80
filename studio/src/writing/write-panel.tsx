import type { JSX, TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasCode, reasonOf, type Problem } from "./api.js";
import { Editor } from "./editor.js";
import {
  CLASHING_LINES,
  close,
  complain,
  createFile,
  files,
  goTo,
  inTurn,
  lookAtDisk,
  save,
  sheetOf,
  sheets,
  shownPath,
  status,
} from "./files.js";
import { Help } from "./help.js";
import { useOutline } from "./outline.js";
import { counted } from "./parts.js";
import { usePointsOnMap } from "./points.js";
import { checkFault, isStale, keepChecking, problems } from "./problems.js";
import type { Sheet } from "./sheet.js";
import "./writing.css";

const LOOK_EVERY_MS = 2000;
const MOST_PROBLEMS_SHOWN = 200;

/** Follows the disk while the panel is open, and gives the reason when it cannot. */
function useDisk(): string {
  const [fault, setFault] = useState("");
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    const look = async () => {
      try {
        if (!document.hidden) await inTurn(lookAtDisk);
        setFault("");
      } catch (error) {
        setFault(reasonOf(error));
        if (hasCode(error, "no-folder")) return;
      }
      if (isWanted) timer = window.setTimeout(() => void look(), LOOK_EVERY_MS);
    };
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return fault;
}

function FilePicker(): JSX.Element {
  const paths = new Set([...files.value.map(({ path }) => path), ...sheets.value.keys()]);
  const groups = new Map<string, string[]>([["Town", []]]);
  for (const path of paths) {
    const group = path.includes("/") ? path.replace(/\/.*/, "") : "Town";
    groups.set(group, [...(groups.get(group) ?? []), path]);
  }
  const choose = (path: string) => {
    status.value = { text: "" };
    shownPath.value = path;
  };
  return (
    <select
      aria-label="File"
      value={shownPath.value}
      onChange={(event) => {
        choose(event.currentTarget.value);
      }}
    >
      {[...groups].map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map((path) => (
            <option key={path} value={path}>
              {sheets.value.get(path)?.isDirty.value ? `${path} (unsaved)` : path}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function NewFile({ onDone }: { onDone: () => void }): JSX.Element {
  const make = async (typed: string) => {
    const path = typed.includes("/") ? typed : `${/\.talk$/i.test(typed) ? "talk" : "npcs"}/${typed}`;
    await createFile(path, "");
    onDone();
    await goTo(path);
  };
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    make(event.currentTarget.querySelector("input")?.value.trim() ?? "").catch(complain);
  };
  useEffect(() => document.querySelector<HTMLElement>(".new-file input")?.focus(), []);
  return (
    <form class="bar new-file" onSubmit={submit}>
      <input aria-label="Path of the new file" placeholder="talk/name.talk or npcs/name.yaml" required />
      <button class="primary">Create</button>
    </form>
  );
}

function Clash({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const onDisk = sheet.clash.value;
  if (!onDisk) return null;
  const choice = (label: string, keep: "mine" | "theirs" | "both", text: string) => {
    const choose = () => {
      const marked = sheet.settle(onDisk, keep);
      status.value = marked ? CLASHING_LINES : { text };
      sheet.view?.focus();
    };
    return <button onClick={choose}>{label}</button>;
  };
  return (
    <div class="clash" role="alert">
      {onDisk === "removed"
        ? "This file has been removed from the disk."
        : "This file has changed on disk since you began."}
      <span class="row">
        {onDisk !== "removed" && choice("Merge both", "both", "Merged, and not yet saved.")}
        {onDisk !== "removed" && choice("Take the disk's", "theirs", "Undo brings yours back.")}
        {choice("Keep mine", "mine", "Saving will now replace what is on disk.")}
        {onDisk === "removed" && (
          <button
            onClick={() => {
              close(sheet);
            }}
          >
            Close it
          </button>
        )}
      </span>
    </div>
  );
}

function ProblemRow({ problem: { severity, file, path, line, column, message } }: { problem: Problem }): JSX.Element {
  return (
    <li>
      <button class={`quiet ${severity}`} disabled={path === null} onClick={() => void goTo(path ?? "", line, column)}>
        <span class="unseen">{severity}</span>
        <code>{`${file}:${String(line)}`}</code> {message}
      </button>
    </li>
  );
}

function Problems(): JSX.Element {
  const all = problems.value;
  const errors = all.filter(({ severity }) => severity === "error").length;
  if (checkFault.value) return <p class="problems bad">{`Not checked. ${checkFault.value}`}</p>;
  if (all.length === 0) return <p class="problems faint">{isStale.value ? "Checking…" : "No problems in the town."}</p>;
  return (
    <details class="problems" open>
      <summary
        class={errors > 0 ? "bad" : ""}
      >{`${counted(errors, "error")}, ${counted(all.length - errors, "warning")}`}</summary>
      <ul>
        {all.slice(0, MOST_PROBLEMS_SHOWN).map((problem, at) => (
          <ProblemRow key={at} problem={problem} />
        ))}
      </ul>
    </details>
  );
}

export function WritePanel(): JSX.Element {
  const fault = useDisk();
  const [isNaming, setNaming] = useState(false);
  const path = shownPath.value;
  const sheet = sheets.value.get(path);
  useOutline();
  usePointsOnMap(/\.ya?ml$/i.test(path));
  useEffect(keepChecking, []);
  useEffect(() => {
    const listed = files.value.map((file) => file.path);
    if (sheet || listed.length === 0) return;
    if (listed.includes(path)) sheetOf(path).catch(complain);
    else shownPath.value = listed.find((each) => /^town\./i.test(each)) ?? listed[0] ?? path;
  }, [path, sheet, files.value]);
  const { text, tone } = fault ? { text: fault, tone: "bad" } : status.value;
  return (
    <div class="write">
      <header class="bar">
        <h2>Write</h2>
        <FilePicker />
        <button
          aria-expanded={isNaming}
          onClick={() => {
            setNaming(!isNaming);
          }}
        >
          New
        </button>
        <button
          class="primary"
          title="Ctrl-S"
          disabled={!sheet?.isDirty.value}
          onClick={() => void (sheet && save(sheet))}
        >
          Save
        </button>
      </header>
      {isNaming && (
        <NewFile
          onDone={() => {
            setNaming(false);
          }}
        />
      )}
      {sheet && <Clash sheet={sheet} />}
      {sheet ? <Editor sheet={sheet} /> : <div class="editor" />}
      <p role="status" class={`outcome ${tone ?? ""}`}>
        {text}
      </p>
      {sheet && <Help sheet={sheet} />}
      {sheet && <Problems />}
    </div>
  );
}
