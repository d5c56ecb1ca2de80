import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import "./editor.css";
import { focusRequests } from "./files.js";
import type { Sheet } from "./sheet.js";

let focusesGiven = 0;

export function Editor({ sheet }: { sheet: Sheet }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const state = sheet.state.peek();
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    const view = (sheet.view = new EditorView({ state, scrollTo, parent: parent.current ?? undefined }));
    // The list of problems grows under the text, and must not cover the cursor.
    const resizes = new ResizeObserver(() => {
      if (view.hasFocus) view.dispatch({ scrollIntoView: true });
    });
    resizes.observe(view.dom);
    return () => {
      resizes.disconnect();
      sheet.view = undefined;
      view.destroy();
    };
  }, [sheet]);
  useEffect(() => {
    if (focusesGiven !== focusRequests.peek()) sheet.view?.focus();
    focusesGiven = focusRequests.peek();
  }, [sheet, focusRequests.value]);
  return <div class="editor" ref={parent} />;
}
