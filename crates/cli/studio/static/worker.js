// Runs one call at a time. After the lines of its reply, it posts how many bytes it holds.

addEventListener("message", async ({ data: { name, module, call } }) => {
  /** @type {Bindings | void} */
  const bindings = await import(`./engine/${name}.js`).catch(reportError);
  if (!bindings) return;
  try {
    const { memory } = bindings.initSync({ module });
    bindings.serve(call);
    postMessage(memory.buffer.byteLength);
  } catch {
    // After a trap the engines' memory cannot be trusted.
    postMessage(Infinity);
  }
});
