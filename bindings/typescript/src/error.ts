/** A refusal by the server, or, with a `status` of 0, no answer from it. */
export class BurghError extends Error {
  override readonly name = "BurghError";

  constructor(
    readonly status: number,
    /** The server's, such as "out-of-reach"; or "timeout", "unreachable" or "bad-reply". */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** The same request may well succeed in a moment. */
  get isPassing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/** The body of a success. A proxy's error page is not in the server's shape, so nothing is assumed of a failure's. */
export function bodyOrThrow(status: number, body: unknown): unknown {
  if (status >= 200 && status < 300) return body;
  const error = (body as { error?: { code?: string; message?: string } } | null | undefined)?.error;
  throw new BurghError(status, error?.code ?? "bad-reply", error?.message ?? `the server answered ${String(status)}`);
}

/** Undefined for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
