import { useEffect, useState } from "preact/hooks";
import { isOnline, pack } from "../app/session.js";
import { get, reasonOf } from "./api.js";

interface Answer<T> {
  answer?: T;
  fault?: string;
}

/** A route's answer, asked again when the query, the town or `again` changes. The last one stands until then. */
export function useAnswer<T>(path: string, query: Record<string, string> = {}, again?: unknown): Answer<T> {
  const [result, setResult] = useState<Answer<T>>({});
  useEffect(() => {
    let isWanted = true;
    get<T>(path, query).then(
      (answer) => {
        if (isWanted) setResult({ answer });
      },
      (error: unknown) => {
        if (isWanted) setResult((last) => ({ ...last, fault: reasonOf(error) }));
      },
    );
    return () => (isWanted = false);
  }, [path, JSON.stringify(query), again, pack.value, isOnline.value]);
  return result;
}
