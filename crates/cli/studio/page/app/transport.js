// Carries a call to the server. The static page has another file in this place, which runs the engines itself.

import { Failure } from "./failure.js";

export const IS_IN_BROWSER = false;

/** Resolves after the last line of the reply. @param {string} call @param {AbortSignal} signal @param {(line: string) => void} onLine */
export async function send(call, signal, onLine) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api", { method: "POST", headers, body: call, signal });
    if (!response.ok || !response.body) throw new Failure(response.status === 503 ? "busy" : "refused");
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const whole = (unfinished + chunk.value).split("\n");
      unfinished = whole.pop() ?? "";
      whole.forEach(onLine);
    }
  } catch (error) {
    // A TypeError is how fetch reports a lost connection.
    throw error instanceof TypeError ? new Failure("gone") : error;
  }
}
