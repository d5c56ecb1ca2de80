import { isolateHistory } from "@codemirror/commands";
import { EditorState, Text, type Extension, type TransactionSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { computed, signal, type Signal } from "@preact/signals";
import type { DiskFile, Draft } from "./api.js";
import { changeBetween, lineEdits, merged } from "./line-diff.js";

const textOf = (file: DiskFile): Text => Text.of(file.text.split("\n"));

/** An open file. It keeps its text and its history while another is shown, or the panel is shut. */
export class Sheet {
  readonly path: string;
  readonly state: Signal<EditorState>;
  /** What the edits were made to. With no version, saving makes the file. */
  readonly base: Signal<{ version: string | undefined; text: Text }>;
  /** What the disk has now, if that changed under unsaved edits. */
  readonly clash = signal<DiskFile | "removed" | undefined>(undefined);
  /** Unlike `state`, it does not change when the cursor moves. */
  readonly text = computed(() => this.state.value.doc);
  readonly isDirty = computed(() => !this.base.value.version || !this.text.value.eq(this.base.value.text));
  /** Set while it is on the screen. */
  view: EditorView | undefined;

  constructor(file: DiskFile, extensionsOf: (sheet: Sheet) => Extension) {
    const doc = textOf(file);
    this.path = file.path;
    this.base = signal({ version: file.version, text: doc });
    this.state = signal(EditorState.create({ doc, extensions: extensionsOf(this) }));
  }

  get doc(): Text {
    return this.state.peek().doc;
  }

  dispatch(spec: TransactionSpec): void {
    if (this.view) this.view.dispatch(spec);
    else this.state.value = this.state.peek().update(spec).state;
  }

  draft(doc = this.doc): Draft {
    const { version, text } = this.base.peek();
    if (!version || this.clash.peek()) return { path: this.path, version, text: doc.toString() };
    return { path: this.path, version, edits: lineEdits(text, doc) };
  }

  /** A line and a column count from 1, and a column in code points. */
  positionOf(line: number, column = 1): number {
    const { from, text } = this.doc.line(Math.min(Math.max(line, 1), this.doc.lines));
    const before = Array.from(text).slice(0, Math.max(column - 1, 0));
    return from + before.join("").length;
  }

  /** The file is no longer at the base's version. */
  notice(onDisk: DiskFile | "removed"): void {
    if (onDisk !== "removed" && (!this.isDirty.peek() || textOf(onDisk).eq(this.doc))) this.settle(onDisk, "theirs");
    else this.clash.value = onDisk;
  }

  /** Goes on from what is on disk, and writes nothing. It can be undone. True if a merge left marks to tidy. */
  settle(onDisk: DiskFile | "removed", keep: "mine" | "theirs" | "both"): boolean {
    const theirs = onDisk === "removed" ? Text.empty : textOf(onDisk);
    const both = keep === "both" ? merged(this.doc, this.base.peek().text, theirs) : undefined;
    if (keep !== "mine") {
      const changes = changeBetween(this.doc, both ? Text.of(both.lines) : theirs);
      this.dispatch({ changes, annotations: isolateHistory.of("full") });
    }
    this.base.value = { version: onDisk === "removed" ? undefined : onDisk.version, text: theirs };
    this.clash.value = undefined;
    return both?.clashes ?? false;
  }
}
