// Calls to the engines, which answer in lines of JSON: progress, and then a result or an error.
//
// A reply depends on its call alone. So whoever makes a call that is running, or was answered lately, shares it,
// and a tab can be built anew, as for another language, at no loss.

import { opened } from "../puzzle/model.js";
import { Failure } from "./failure.js";
import { send } from "./transport.js";

const MOST_KEPT_LETTERS = 20_000_000;
/** The other verbs are questions, about a `puzzle` or only the pieces of one. */
const PLAIN_VERBS = ["draw", "open", "rate", "solid", "survey", "tromino"];

/**
 * @typedef {(share: number | null) => void} Watcher
 * @typedef {{ended: Promise<void>, last: string | null, watchers: Set<Watcher>, stop: AbortController}} Job
 */

/** By their calls, the one that was used last at the end. @type {Map<string, Job>} */
const jobs = new Map();

/** @param {keyof Replies} verb @param {{puzzle?: object, piecesOf?: object, language?: string}} request */
function callOf(verb, request) {
  if (PLAIN_VERBS.includes(verb)) return { [verb]: request };
  const { puzzle, piecesOf, language, ...fields } = request;
  return { ask: { puzzle, pieces_of: piecesOf, language, question: { [verb]: fields } } };
}

/** @param {string} call */
function start(call) {
  /** @type {Job} */
  const job = { ended: Promise.resolve(), last: null, watchers: new Set(), stop: new AbortController() };
  const onLine = (/** @type {string} */ line) => {
    if (line.startsWith('{"progress"')) job.watchers.forEach((watcher) => watcher(JSON.parse(line).progress));
    else job.last = line;
  };
  job.ended = send(call, job.stop.signal, onLine).finally(() => {
    if (!job.last?.startsWith('{"result"') && jobs.get(call) === job) jobs.delete(call);
    let letters = 0;
    for (const [other, { last }] of [...jobs].reverse()) {
      if (last !== null && (letters += other.length + last.length) > MOST_KEPT_LETTERS) jobs.delete(other);
    }
  });
  return job;
}

/** Resolves to the last line. @param {string} call @param {AbortSignal} signal @param {Watcher} watcher */
async function share(call, signal, watcher) {
  signal.throwIfAborted();
  const job = jobs.get(call) ?? start(call);
  jobs.delete(call);
  jobs.set(call, job);
  job.watchers.add(watcher);
  function leave() {
    job.watchers.delete(watcher);
    // A tab that takes the place of this one has joined by then.
    setTimeout(() => {
      if (job.watchers.size > 0 || job.last !== null) return;
      if (jobs.get(call) === job) jobs.delete(call);
      job.stop.abort();
    });
  }
  signal.addEventListener("abort", leave);
  await job.ended.finally(() => signal.removeEventListener("abort", leave));
  job.watchers.delete(watcher);
  signal.throwIfAborted();
  if (job.last === null) throw new Failure("gone");
  return job.last;
}

/** @param {AbortSignal} signal @param {Watcher} [onProgress] @returns {Call} */
export const caller = (signal, onProgress) => async (verb, request) => {
  const line = await share(JSON.stringify(callOf(verb, request)), signal, (done) => onProgress?.(done));
  const { result, error } = JSON.parse(line);
  if (error) throw new Failure(error.kind, error.message);
  return verb === "open" ? { ...opened(result.puzzle), guest: result.is_guest ? result.puzzle : undefined } : result;
};
