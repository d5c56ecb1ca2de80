import {
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { post, type Suggestions } from "./api.js";
import { DECLARED_VERB, TALK_KEYS, VERBS } from "./glossary.js";
import { outline } from "./outline.js";
import type { Sheet } from "./sheet.js";
import { clock } from "./time-windows.js";
import { keysAfter, wordsFor } from "./yaml-keys.js";

/** A key goes straight on to its values. */
function keyOption(key: string, info: string | undefined): Completion {
  return {
    label: key,
    info: info || undefined,
    apply(view, _option, from, to) {
      const insert = view.state.sliceDoc(to, to + 1) === ":" ? key : `${key}: `;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
      startCompletion(view);
    },
  };
}

function optionOf({ text, kind }: Suggestions["suggestions"][number]): Completion {
  if (kind === "key") return keyOption(text.replace(/: $/, ""), TALK_KEYS.get(text.replace(/: $/, "")));
  const verb = kind === "verb" ? outline.peek().verbs.find(({ name }) => name === text) : undefined;
  if (!verb) return { label: text, detail: kind };
  return {
    label: text,
    detail: verb.usage.slice(text.length).replace(/^:? ?/, ""),
    info: VERBS.get(text) ?? DECLARED_VERB,
  };
}

function hoursAfter(line: string, cursor: number): CompletionResult | undefined {
  const match = /(?:\b(?:if|listed|open|exists):.*\btime|\b(hours|night):) +"?([\w:-]*)$/.exec(line);
  if (!match) return undefined;
  const [, key, typed = ""] = match;
  const options = outline.peek().periods.flatMap(({ name, from_ms, until_ms }) => {
    const hours = `${clock(from_ms / 60_000)}-${clock(until_ms / 60_000)}`;
    return [{ label: hours, detail: name }, ...(key ? [] : [{ label: name, detail: hours }])];
  });
  return { from: cursor - typed.length, options };
}

function yamlWords(sheet: Sheet, line: string, context: CompletionContext): CompletionResult | undefined {
  const before = (length: number) => context.state.sliceDoc(0, context.pos - length);
  if (/(^|\s)#/.test(line)) return undefined;
  const value = /(\w+): +(\w*)$/.exec(line);
  if (value) {
    const [whole, key = "", typed = ""] = value;
    const words = wordsFor(sheet.path, before(whole.length), key);
    return words.length > 0
      ? { from: context.pos - typed.length, options: words.map((label) => ({ label })) }
      : undefined;
  }
  const typed = /(?:^[\s-]*|\{ *|\{(?:[^[\]]|\[[^[\]]*\])*, *)(\w*)$/.exec(line)?.[1];
  if (typed === undefined) return undefined;
  const options = [...keysAfter(sheet.path, before(typed.length))].map(([key, info]) => keyOption(key, info));
  return options.length > 0 ? { from: context.pos - typed.length, options } : undefined;
}

/** The town's own names come from the server, which answers as `burgh lsp` does. */
export async function complete(sheet: Sheet, context: CompletionContext): Promise<CompletionResult | null> {
  const { number, from, text } = context.state.doc.lineAt(context.pos);
  const line = text.slice(0, context.pos - from);
  // Enter must go on making new lines.
  if (!context.explicit && !/[\p{L}\p{N}_@[{]$/u.test(line)) return null;
  const own =
    hoursAfter(line, context.pos) ?? (/\.ya?ml$/i.test(sheet.path) ? yamlWords(sheet, line, context) : undefined);
  if (own) return own;
  const cursor = { ...sheet.draft(context.state.doc), line: number, column: Array.from(line).length + 1 };
  const answer = await post<Suggestions>("/studio/desk/complete", cursor).catch(() => undefined);
  if (!answer) return null;
  const start = Array.from(line)
    .slice(0, answer.column - 1)
    .join("").length;
  // A word that is already whole needs no list.
  if (!context.explicit && answer.suggestions.some((each) => each.text === line.slice(start))) return null;
  return { from: from + start, options: answer.suggestions.map(optionOf) };
}
