// Carries a call to the engines in a worker. In the static page, this takes the place of the file that calls a server.

import { Failure } from "./failure.js";

export const IS_IN_BROWSER = true;

const MOST_IDLE_WORKERS = 2;
/** WebAssembly never gives memory back, so a worker that has taken more is replaced. */
const MOST_IDLE_BYTES = 128 << 20;

/** The first answer should not share the line with every other file. */
const OFFLINE_DELAY_MILLISECONDS = 1000;

/** @type {Worker[]} */
const idle = [];
/** @type {Record<string, Promise<WebAssembly.Module>>} */
const modules = {};

/** @param {string} name */
async function compile(name) {
  const response = await fetch(new URL(`../engine/${name}_bg.wasm`, import.meta.url));
  // Not every host knows the type.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(typed);
  setTimeout(keepForOffline, OFFLINE_DELAY_MILLISECONDS);
  return module;
}

/** Without a secure address there are no service workers, and the page works only while its host does. */
const keepForOffline = () =>
  navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(() => {});

/** Only a call for a picture or a worksheet states its language. @param {string} call */
const moduleFor = (call) => (call.includes('"language":') ? "printer" : "engines");

/** Resolves after the last line of the reply. @param {string} call @param {AbortSignal} signal @param {(line: string) => void} onLine */
export async function send(call, signal, onLine, name = moduleFor(call)) {
  const module = await (modules[name] ??= compile(name)).catch(() => {
    delete modules[name];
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
      worker.postMessage({ name, module, call });
    });
  } finally {
    ended.abort();
    if (bytes <= MOST_IDLE_BYTES && idle.length < MOST_IDLE_WORKERS) idle.push(worker);
    else worker.terminate();
  }
  if (!hasAnswered) throw new Failure("memory");
}
