// Finds words in the journal by the rules of the C++ library's.

import type { JournalLine, Piece, Turn } from "./store.js";

const UNSPACED = String.raw`\u0E00-\u0FFF\u1000-\u109F\u1780-\u17FF\u3005-\u312F\u31F0-\u9FFF\uF900-\uFAFF\u{20000}-\u{3FFFF}\uFF66-\uFF9D`;
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
/** In a script without spaces each letter is a word, and so is a picture. */
const WORD = new RegExp(
  String.raw`(?:(?=${LETTER})[${UNSPACED}]|\p{So})(?:\p{M}|\uFF9E|\uFF9F)*|(?:(?![${UNSPACED}])${LETTER})+`,
  "gu",
);
/** Marks that people leave out. Those of kana, Thai and Indian scripts make other words, as in й, ў and ї. */
const OPTIONAL_MARK =
  /(?<![иу])\u0306|(?<!і)\u0308|[\u0300-\u0305]|\u0307|[\u0309-\u036F]|[\u0591-\u05C7]|\u0640|[\u064B-\u065F]|[\uFE00-\uFE0F]/gu;
const PLAIN: Partial<Record<string, string>> = {
  ø: "o",
  ł: "l",
  ı: "i",
  đ: "d",
  ð: "d",
  ħ: "h",
  ŧ: "t",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ß: "ss",
  ς: "σ",
};

function wordsOf(text: string): { folded: string; start: number; end: number }[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    const bare = word.normalize("NFKD").toLowerCase().replace(OPTIONAL_MARK, "").normalize("NFC");
    return {
      folded: bare.replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter),
      start: index,
      end: index + word.length,
    };
  });
}

const fold = (text: string) =>
  wordsOf(text)
    .map(({ folded }) => folded)
    .join(" ");

export type MarkedPiece = Piece & { found?: boolean };
export type MarkedTurn = Omit<Turn, "lines"> & { lines: { speaker?: string; pieces: MarkedPiece[] }[] };

/** Marks, in `found`, each code unit of the line that the term finds. */
function findTerm(term: string, { pieces }: JournalLine, found: boolean[]): boolean {
  const words = wordsOf(pieces.map(({ text }) => text).join(""));
  const length = term.split(" ").length;
  const finds: [number, number][] = [];
  for (const [at, { start }] of words.entries()) {
    const phrase = words.slice(at, at + length);
    if (
      phrase
        .map(({ folded }) => folded)
        .join(" ")
        .startsWith(term)
    )
      finds.push([start, phrase.at(-1)?.end ?? start]);
  }
  let end = 0;
  for (const { text, topic } of pieces) {
    const start = end;
    end += text.length;
    const shows = finds.some(([from, to]) => from < end && to > start);
    if (!shows && fold(topic ?? "").startsWith(term)) finds.push([start, end]);
  }
  for (const [from, to] of finds) for (let at = from; at < to; at++) found[at] = true;
  return finds.length > 0;
}

function cutAtFinds(pieces: Piece[], found: boolean[]): MarkedPiece[] {
  let at = 0;
  return pieces.flatMap(({ text, topic }) => {
    const parts: MarkedPiece[] = [];
    for (const letter of text) {
      const last = parts.at(-1);
      if (last && last.found === found[at]) last.text += letter;
      else parts.push({ text: letter, topic, found: found[at] });
      at += letter.length;
    }
    return parts;
  });
}

/** The turns in which each of the words begins a word, with the finds marked. */
export function search(turns: Turn[], words: string): MarkedTurn[] {
  if (words.trim() === "") return turns;
  const terms = words
    .split(/[\s,]+/)
    .map(fold)
    .filter(Boolean);
  if (terms.length === 0) return [];
  return turns.flatMap((turn) => {
    const lines = turn.lines.map((line) => ({ line, found: [] as boolean[] }));
    const hasAll = terms.every((term) => lines.map(({ line, found }) => findTerm(term, line, found)).includes(true));
    if (!hasAll) return [];
    return { ...turn, lines: lines.map(({ line, found }) => ({ ...line, pieces: cutAtFinds(line.pieces, found) })) };
  });
}
