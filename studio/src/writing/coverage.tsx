import type { JSX } from "preact";
import type { Language, SourceText } from "./api.js";
import { goTo, select, status } from "./files.js";
import { Fault, SourceLink, counted } from "./parts.js";
import { useAnswer } from "./use-answer.js";

function nameOf(tag: string): string {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** Puts the cursor at the end of the text's translation. */
async function translate(path: string, id: string): Promise<void> {
  const sheet = await goTo(path);
  if (!sheet) return;
  const lines = sheet.doc.toJSON();
  const entry = lines.indexOf(`msgctxt ${JSON.stringify(id)}`);
  const at = lines.findIndex((line, index) => index > entry && line.startsWith("msgstr"));
  if (entry >= 0 && at >= 0) select(sheet, sheet.doc.line(at + 1).to - 1);
  else status.value = { text: "That text is newer than this file. Run burgh lang on the town to add it.", tone: "bad" };
}

function Texts(props: { title: string; count: number; texts: SourceText[]; path: string | null }): JSX.Element | null {
  const { title, count, texts, path } = props;
  if (count === 0) return null;
  return (
    <details>
      <summary>{`${count.toLocaleString("en")} ${title}`}</summary>
      <ul class="texts">
        {texts.map((text) => (
          <li key={text.id}>
            <SourceLink to={text}>{text.text}</SourceLink>
            {path !== null && <button onClick={() => void translate(path, text.id)}>Translate</button>}
          </li>
        ))}
      </ul>
      {count > texts.length && <p class="faint">{`These are the first ${String(texts.length)}.`}</p>}
    </details>
  );
}

function LanguageCard({ language }: { language: Language }): JSX.Element {
  const { texts, untranslated, to_review, path } = language;
  const share = (count: number) => (texts === 0 ? 100 : (100 * count) / texts);
  const done = texts - untranslated;
  return (
    <section class="language" aria-label={nameOf(language.language)}>
      <p>
        <strong>{nameOf(language.language)}</strong>
        <span class="faint">{`${done.toLocaleString("en")} of ${counted(texts, "text")}`}</span>
        <strong>{`${String(Math.floor(share(done)))}%`}</strong>
      </p>
      <svg class="coverage" aria-hidden="true">
        <rect class="locked" width={`${String(share(done))}%`} height="100%" />
        <rect class="done" width={`${String(share(done - to_review))}%`} height="100%" />
      </svg>
      <Texts title="untranslated" count={untranslated} texts={language.untranslated_texts} path={path} />
      <Texts
        title="to review, since the source has changed"
        count={to_review}
        texts={language.to_review_texts}
        path={path}
      />
    </section>
  );
}

export function Coverage(): JSX.Element {
  const { answer, fault } = useAnswer<{ source: string; languages: Language[] }>("/studio/desk/coverage");
  return (
    <>
      <Fault text={fault} isWaiting={!answer} />
      {answer && (
        <p class="faint">
          The town is written in {nameOf(answer.source)}. <code>burgh lang TOWN --add TAG</code> starts{" "}
          {answer.languages.length > 0 ? "another" : "a"} translation.
        </p>
      )}
      {answer?.languages.map((language) => (
        <LanguageCard key={language.language} language={language} />
      ))}
    </>
  );
}
