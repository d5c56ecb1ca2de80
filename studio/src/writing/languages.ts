// Highlighting for talk files and PO files.

import { StreamLanguage, type StringStream } from "@codemirror/language";

type Part = "heading" | "prose" | "gate" | "verb" | "arguments" | "value";

/** For each part of a line, what may come next, its style, and the part that follows it. */
const RULES: Record<Part, [RegExp, string | null, Part?][]> = {
  heading: [
    [/^@[^\s,]+/, "labelName"],
    [/^[,?*]/, "punctuation"],
    [/^[^,?*]+/, "heading"],
  ],
  prose: [
    [/^\\./, "escape"],
    [/^\{#[^}]*\}/, "meta"],
    [/^\{[^}]*\}/, "variableName"],
    [/^\[[^\]]*\]/, "link"],
    [/^[^\\{[]+/, null],
  ],
  gate: [
    [/^(?:and|or|not)(?![\p{L}\p{N}_])/iu, "keyword"],
    [/^\d[\d:.]*(?:\s?[ap]m|[a-z]+)?/i, "number"],
    [/^[\p{L}_][\p{L}\p{N}_.]*/u, "variableName"],
    [/^"[^"]*"/, "string"],
  ],
  verb: [[/^[^\s,;]+/, "keyword", "arguments"]],
  arguments: [
    [/^[,;]/, "punctuation", "verb"],
    [/^"[^"]*"/, "string"],
    [/^-?\d[^\s,;]*/, "number"],
    [/^(?:for|until|in|next|at)(?=\s)/, "keyword"],
    [/^[^\s,;]+/, "variableName"],
  ],
  value: [
    [/^(?:true|false|-?\d+)\s*$/, "number"],
    [/^.+/, "string"],
  ],
};

const PART_AFTER_KEY: Partial<Record<string, Part>> = { if: "gate", listed: "gate", do: "verb" };

/** Only the start of a line has meaning. */
function startOfLine(stream: StringStream, state: { part?: Part }): string | null {
  state.part = "prose";
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^[-+](?=\s|$)/)) return "operator";
  if (stream.match("==")) {
    state.part = "heading";
    return "operator";
  }
  if (!stream.match(/^\w+\s*:/)) return null;
  const key = stream.current().slice(0, -1).trim().toLowerCase();
  state.part = Object.hasOwn(PART_AFTER_KEY, key) ? PART_AFTER_KEY[key] : "value";
  return "propertyName";
}

export const talkLanguage = StreamLanguage.define<{ part?: Part }>({
  name: "talk",
  startState: () => ({}),
  token(stream, state) {
    if (stream.sol()) state.part = undefined;
    if (stream.eatSpace()) return null;
    if (!state.part) {
      const style = startOfLine(stream, state);
      if (style) return style;
    }
    for (const [pattern, style, next] of RULES[state.part ?? "prose"]) {
      if (!stream.match(pattern)) continue;
      state.part = next ?? state.part;
      return style;
    }
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
});

export const poLanguage = StreamLanguage.define<null>({
  name: "po",
  token(stream) {
    if (stream.sol() && stream.match(/^#.*/)) return "comment";
    if (stream.sol() && stream.match(/^msg\S+/)) return "propertyName";
    if (stream.match(/^\{[^}]*\}/)) return "variableName";
    if (stream.match(/^\[[^\]]*\]/)) return "link";
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
});
