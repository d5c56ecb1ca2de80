// Checks the town, with its unsaved files, whenever typing pauses.

import { setDiagnostics } from "@codemirror/lint";
import { effect, signal } from "@preact/signals";
import { isOnline } from "../app/session.js";
import { hasCode, post, reasonOf, type Problem } from "./api.js";
import { files, sheets } from "./files.js";
import type { Sheet } from "./sheet.js";

const PAUSE_MS = 400;

export const problems = signal<Problem[]>([]);
/** The files have changed since the last check. */
export const isStale = signal(true);
/** Why the last check could not be made, or "". */
export const checkFault = signal("");

function underline(sheet: Sheet, all: Problem[]): void {
  const own = all.filter((problem) => problem.path === sheet.path);
  const marks = own.map(({ line, column, end_column, severity, message, code }) => {
    const [from, to] = [sheet.positionOf(line, column), sheet.positionOf(line, end_column)];
    return { from, to: Math.max(from, to), severity, message, source: code };
  });
  sheet.dispatch(setDiagnostics(sheet.state.peek(), marks));
}

async function check(): Promise<void> {
  const sent = [...sheets.peek().values()].map((sheet) => ({ sheet, doc: sheet.doc }));
  const drafts = sent.filter(({ sheet }) => sheet.isDirty.peek()).map(({ sheet }) => sheet.draft());
  try {
    const { diagnostics } = await post<{ diagnostics: Problem[] }>("/studio/desk/check", { files: drafts });
    problems.value = diagnostics.sort((a, b) => a.severity.localeCompare(b.severity));
    checkFault.value = "";
    for (const { sheet, doc } of sent) if (sheet.doc === doc) underline(sheet, diagnostics);
  } catch (error) {
    // The next look at the disk finds such a change, and brings another check.
    if (!hasCode(error, "file-changed")) checkFault.value = reasonOf(error);
  }
}

let running = Promise.resolve();

/** Returns a function that stops it. */
export function keepChecking(): () => void {
  return effect(() => {
    const watched = [...sheets.value.values()].map((sheet) => [sheet.text.value, sheet.clash.value]);
    if (watched.length === 0 || files.value.length === 0 || !isOnline.value) return;
    let isWanted = true;
    isStale.value = true;
    const checkIfWanted = async () => {
      if (isWanted) await check();
      if (isWanted) isStale.value = false;
    };
    const timer = setTimeout(() => {
      running = running.then(checkIfWanted);
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
}
