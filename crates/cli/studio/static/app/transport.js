// Carries a call to the engines in a worker. In the static page, this takes the place of the file that calls a server.

import { Failure } from "./failure.js";

export const IS_IN_BROWSER = true;

const MOST_IDLE_WORKERS = 2;
/** WebAssembly never gives memory back, so a worker that has taken more is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let engines;

async function compile() {
  const response = await fetch(new URL("../engine/tilewright_bg.wasm", import.meta.url));
  // Not every host knows the type.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(typed);
  // Without a secure address there is no such thing, and the page works only while its host does.
  navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(() => {});
  return module;
}

/** Resolves after the last line of the reply. @param {string} call @param {AbortSignal} signal @param {(line: string) => void} onLine */
export async function send(call, signal, onLine) {
  const module = await (engines ??= compile()).catch(() => {
    engines = undefined;
    throw new Failure("noEngines");
  });
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  const ended = new AbortController();
  let [hasAnswered, bytes] = [false, Infinity];
  try {
    bytes = await new Promise((resolve, reject) => {
      const options = { signal: ended.signal };
      signal.addEventListener("abort", () => reject(signal.reason), options);
      worker.addEventListener("error", () => reject(new Failure("noEngines")), options);
      const onMessage = (/** @type {MessageEvent<string | number>} */ { data }) => {
        if (typeof data === "number") return resolve(data);
        hasAnswered ||= !data.startsWith('{"progress"');
        onLine(data);
      };
      worker.addEventListener("message", onMessage, options);
      worker.postMessage({ module, call });
    });
  } finally {
    ended.abort();
    if (bytes <= MOST_IDLE_BYTES && idle.length < MOST_IDLE_WORKERS) idle.push(worker);
    else worker.terminate();
  }
  if (!hasAnswered) throw new Failure("memory");
}
