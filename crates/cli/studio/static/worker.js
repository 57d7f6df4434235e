// Runs one call at a time. After the lines of its reply, it posts how many bytes it holds.

import { initSync, serve, supplyFont } from "./engine/tilewright.js";

let hasFont = false;

/** Without it, the engines name the letter that they cannot draw. */
async function loadFont() {
  const response = await fetch(new URL("engine/chinese.ttf", import.meta.url)).catch(() => null);
  if (response?.ok) supplyFont(new Uint8Array(await response.arrayBuffer()));
  hasFont = response?.ok ?? false;
}

addEventListener("message", async ({ data: { module, call } }) => {
  try {
    const { memory } = initSync({ module });
    // Only what makes a file states its language.
    if (!hasFont && call.includes('"language":')) await loadFont();
    serve(call);
    postMessage(memory.buffer.byteLength);
  } catch {
    // After a trap the engines' memory cannot be trusted.
    postMessage(Infinity);
  }
});
