// Calls to the server, which answers in lines of JSON: progress, and then a result or an error.

import { inFull } from "../puzzle/model.js";

export class ServerError extends Error {
  /** @param {"input" | "limit" | "bug" | "busy" | "gone"} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * All but three verbs are questions, about a `puzzle` or only the pieces of one.
 * @param {keyof Replies} verb @param {{puzzle?: object, piecesOf?: object}} request
 */
function callOf(verb, { puzzle, piecesOf, ...fields }) {
  if (verb === "open" || verb === "tromino") return { [verb]: fields };
  if (verb === "solid") return { solid: { puzzle, ...fields } };
  return { ask: { puzzle, pieces_of: piecesOf, question: { [verb]: fields } } };
}

/** @param {{puzzle: PuzzleFile, is_guest: boolean}} result */
const opened = ({ puzzle, is_guest }) => ({ puzzle: inFull(puzzle), guest: is_guest ? puzzle : undefined });

/** @param {AbortSignal} signal @param {(share: number | null) => void} [onProgress] @returns {Call} */
export function caller(signal, onProgress) {
  return async (verb, request) => {
    try {
      const headers = { "Content-Type": "application/json" };
      const body = JSON.stringify(callOf(verb, request));
      const response = await fetch("/api", { method: "POST", headers, body, signal });
      if (!response.ok || !response.body) {
        throw new ServerError(response.status === 503 ? "busy" : "input", await response.text());
      }
      for await (const line of lines(response.body)) {
        signal.throwIfAborted();
        const message = JSON.parse(line);
        if ("result" in message) return verb === "open" ? opened(message.result) : message.result;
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
}
