// Calls to the server, which answers in lines of JSON: progress, and then a result or an error.

export class ServerError extends Error {
  /** @param {"input" | "limit" | "bug" | "busy" | "gone"} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {AbortSignal} signal @param {(share: number | null) => void} [onProgress] @returns {Call} */
export function caller(signal, onProgress) {
  return async (verb, request) => {
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`/api/${verb}`, { method: "POST", headers, body: JSON.stringify(request), signal });
      if (!response.ok || !response.body) {
        throw new ServerError(response.status === 503 ? "busy" : "input", await response.text());
      }
      for await (const line of lines(response.body)) {
        signal.throwIfAborted();
        const message = JSON.parse(line);
        if ("result" in message) return message.result;
        if ("error" in message) throw new ServerError(message.error.kind, message.error.message);
        onProgress?.(message.progress);
      }
    } catch (error) {
      // A TypeError is how fetch reports a lost connection.
      if (!(error instanceof TypeError)) throw error;
    }
    throw new ServerError("gone", "");
  };
}

/** @param {NonNullable<Response["body"]>} body */
async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (unfinished + chunk.value).split("\n");
    unfinished = whole.pop() ?? "";
    yield* whole.filter(Boolean);
  }
  if (unfinished) yield unfinished;
}
