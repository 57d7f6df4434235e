// Calls the classics in a worker.

import { Failure } from "../app/failure.js";
import { send } from "../app/transport.js";
import { t } from "../text/language.js";

/** @param {{problem?: string, input?: string}} call @param {AbortSignal} signal @returns {Promise<any>} */
export async function ask(call, signal = new AbortController().signal) {
  let line = "";
  await send(JSON.stringify({ ...call, isChinese: t.tag !== "en" }), signal, (last) => (line = last), "classics").catch(
    (cause) => {
      throw cause instanceof Failure ? new Error(t.classics.failed) : cause;
    },
  );
  const reply = JSON.parse(line);
  if (reply.error) throw new Error(reply.error);
  return reply;
}
