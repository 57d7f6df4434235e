// Runs one call at a time. After the lines of its reply, it posts how many bytes it holds.

import { initSync, serve } from "./engine/tilewright.js";

addEventListener("message", ({ data: { module, call } }) => {
  try {
    const { memory } = initSync({ module });
    serve(call);
    postMessage(memory.buffer.byteLength);
  } catch {
    // After a trap the engines' memory cannot be trusted.
    postMessage(Infinity);
  }
});
