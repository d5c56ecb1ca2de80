// The open files, and keeping them in step with the disk.

import { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import { kept } from "../app/kept.js";
import { townChanged } from "../app/session.js";
import { openPanel } from "../app/side.js";
import { get, hasCode, put, reasonOf, type DiskFile, type Saved, type Versioned } from "./api.js";
import { extensionsOf } from "./extensions.js";
import { Sheet } from "./sheet.js";

export const files = signal<Versioned[]>([]);
export const sheets = signal<ReadonlyMap<string, Sheet>>(new Map());
export const shownPath = kept<string>("writing.file", "town.yaml");
/** Counts requests to put the keyboard in the editor. */
export const focusRequests = signal(0);
export const status = signal<{ text: string; tone?: "good" | "bad" }>({ text: "" });

export const CLASHING_LINES = {
  text: "Both changed the same lines. Tidy what lies between <<<<<<< and >>>>>>>.",
  tone: "bad",
} as const;

export function complain(error: unknown, lead = ""): void {
  status.value = { text: lead + reasonOf(error), tone: "bad" };
}

addEventListener("beforeunload", (event) => {
  if ([...sheets.peek().values()].some((sheet) => sheet.isDirty.peek())) event.preventDefault();
});

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that a look at the disk never takes our own save for someone else's. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

export const readFile = (path: string): Promise<DiskFile> => get("/studio/desk/file", { path });

export async function sheetOf(path: string): Promise<Sheet> {
  const file = sheets.peek().has(path) ? undefined : await readFile(path);
  const sheet =
    sheets.peek().get(path) ?? new Sheet(file as DiskFile, (own) => extensionsOf(own, () => void save(own)));
  if (file) sheets.value = new Map(sheets.peek()).set(path, sheet);
  return sheet;
}

/** Call it in turn. */
export async function lookAtDisk(): Promise<void> {
  const listed = (await get<{ files: Versioned[] }>("/studio/desk/files")).files;
  if (JSON.stringify(listed) !== JSON.stringify(files.peek())) files.value = listed;
  for (const sheet of sheets.peek().values()) {
    const version = listed.find((file) => file.path === sheet.path)?.version;
    const clash = sheet.clash.peek();
    if (version === sheet.base.peek().version) sheet.clash.value = undefined;
    else if (version === undefined) sheet.notice("removed");
    else if (typeof clash !== "object" || clash.version !== version) sheet.notice(await readFile(sheet.path));
  }
}

export function close(sheet: Sheet): void {
  sheets.value = new Map([...sheets.peek()].filter(([path]) => path !== sheet.path));
  shownPath.value = files.peek().at(-1)?.path ?? "town.yaml";
}

export function select(sheet: Sheet, anchor: number, head = anchor): void {
  sheet.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
}

/** Opens the editor at a file, from any panel. Undefined after a failure, which the editor shows. */
export async function goTo(path: string, line?: number, column?: number): Promise<Sheet | undefined> {
  let sheet: Sheet | undefined;
  try {
    sheet = await sheetOf(path);
    if (line !== undefined) select(sheet, sheet.positionOf(line, column));
    if (shownPath.peek() !== path) status.value = { text: "" };
    shownPath.value = path;
    focusRequests.value++;
  } catch (error) {
    complain(error);
  }
  openPanel.value = "write";
  return sheet;
}

const RELOAD_LOOKS = 200;

/** Says when the running town has what was saved. */
export async function followReload({ pack }: Saved, done: string): Promise<void> {
  if (pack === null) {
    status.value = { text: `${done}, but the town has errors, so the old one goes on running.`, tone: "bad" };
    return;
  }
  const waiting = (status.value = { text: `${done}. Reloading the town…` });
  for (let looks = 0; looks < RELOAD_LOOKS && status.peek() === waiting; looks++) {
    const health = await get<{ pack: string; waiting_pack: string | null }>("/healthz").catch(() => undefined);
    if (health?.pack === pack || health?.waiting_pack === pack) {
      const text =
        health.pack === pack ? `${done}, and the town is running it.` : `${done}. The new pack is being held.`;
      if (status.peek() === waiting) status.value = { text, tone: "good" };
      townChanged();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 60 + 5 * looks));
  }
  if (status.peek() === waiting) status.value = { text: `${done}.` };
}

export async function save(sheet: Sheet): Promise<void> {
  await inTurn(async () => {
    if (!sheet.isDirty.peek()) return;
    status.value = { text: "Saving…" };
    const text = sheet.doc;
    try {
      const saved = await put<Saved>("/studio/desk/file", sheet.draft(text));
      sheet.base.value = { version: saved.version, text };
      void followReload(saved, "Saved");
    } catch (error) {
      complain(error, "Not saved. ");
      if (!hasCode(error, "file-changed")) return;
    }
    await lookAtDisk().catch(() => undefined);
  });
}

export async function createFile(path: string, text: string): Promise<void> {
  await inTurn(async () => {
    await put("/studio/desk/file", { path, text });
    await lookAtDisk();
  });
}
