import { openPanel } from "../app/side.js";
import { hasCode, type Character, type MissedWord } from "./api.js";
import { complain, createFile, goTo, select, status } from "./files.js";
import { outline } from "./outline.js";

/** Gives her file, after making one if she has none, and anything that the writer should know of it. */
async function talkFileOf({ id, name, script, talk_path }: Character): Promise<[string, string]> {
  if (talk_path !== null) {
    const others = outline.peek().characters.filter((each) => each.talk_path === talk_path).length - 1;
    return [talk_path, others > 0 ? ` Others than ${name} have this file too.` : ""];
  }
  if (script !== null) throw new Error(`${name}'s talk file is a link, so it cannot be edited here`);
  const made = `talk/${id}.talk`;
  await createFile(made, "").catch((error: unknown) => {
    // An earlier click has made it.
    if (!hasCode(error, "file-changed")) throw error;
  });
  return [made, ""];
}

/** Adds the topic to her file, unsaved, with its answer selected to be typed over. */
export async function startTopic({ word, examples }: MissedWord, character: Character): Promise<void> {
  try {
    const [path, note] = await talkFileOf(character);
    const sheet = await goTo(path);
    if (!sheet) return;
    const text = sheet.doc.toString();
    const begun = text.split("\n").indexOf(`== ${word}`);
    if (begun >= 0) {
      select(sheet, sheet.positionOf(begun + 1));
      return;
    }
    const gap = text.trim() === "" || text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
    const example = examples.find((each) => each.text !== word)?.text;
    const lead = `${gap}== ${word}\n${example ? `test: ${example}\n` : ""}- `;
    const answer = `What there is to say about ${word}.`;
    sheet.dispatch({ changes: { from: text.length, insert: `${lead}${answer}\n` } });
    select(sheet, text.length + lead.length, text.length + lead.length + answer.length);
    status.value = { text: `Type ${character.name}'s answer, and save.${note}` };
  } catch (error) {
    complain(error);
    openPanel.value = "write";
  }
}
