import type { Reply } from "./types.js";

/** A reply's text in pieces, with a topic on those that can be clicked. Show each as text, never as markup. */
export function splitLinks({ text, links }: Pick<Reply, "text" | "links">): { text: string; topic?: string }[] {
  const bytes = new TextEncoder().encode(text);
  const between = (start: number, end?: number) => new TextDecoder().decode(bytes.subarray(start, end));
  let done = 0;
  const pieces = links.flatMap(({ start, end, topic }) => {
    const before = between(done, start);
    done = end;
    return [{ text: before }, { text: between(start, end), topic }];
  });
  return [...pieces, { text: between(done) }].filter((piece) => piece.text !== "");
}
