// How CodeMirror is set up. Its colours are in editor.css.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { styleNonce } from "../app/session.js";
import { complete } from "./complete.js";
import { poLanguage, talkLanguage } from "./languages.js";
import type { Sheet } from "./sheet.js";

const highlighting = HighlightStyle.define([
  { tag: [tags.comment, tags.meta], class: "tok-comment" },
  { tag: [tags.heading, tags.labelName], class: "tok-heading" },
  { tag: [tags.operator, tags.punctuation, tags.escape], class: "tok-sign" },
  { tag: tags.propertyName, class: "tok-key" },
  { tag: tags.keyword, class: "tok-keyword" },
  { tag: [tags.variableName, tags.number], class: "tok-name" },
  { tag: tags.string, class: "tok-string" },
  { tag: tags.link, class: "tok-link" },
]);

/**
 * Dictation can insert several lines at once. Left to read those back from the page, CodeMirror 6.44 also joins two
 * lines at the edge of what it has drawn.
 */
const wholeLinesTyped = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

function languageOf(path: string): Extension {
  if (/\.talk$/i.test(path)) return talkLanguage;
  return /\.po$/i.test(path) ? poLanguage : yaml();
}

/** Tab is left to move the focus, but for taking a completion. */
export function extensionsOf(sheet: Sheet, save: () => void): Extension {
  const saveKey = () => {
    save();
    return true;
  };
  return [
    EditorView.cspNonce.of(styleNonce),
    EditorView.contentAttributes.of({ "aria-label": `Text of ${sheet.path}` }),
    EditorView.lineWrapping,
    wholeLinesTyped,
    EditorView.updateListener.of((update) => (sheet.state.value = update.state)),
    languageOf(sheet.path),
    syntaxHighlighting(highlighting),
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars(),
    bracketMatching(),
    history(),
    search({ top: true }),
    autocompletion({ override: [(context) => complete(sheet, context)], icons: false }),
    keymap.of([
      { key: "Mod-s", run: saveKey, scope: "editor search-panel" },
      { key: "Tab", run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
  ];
}
