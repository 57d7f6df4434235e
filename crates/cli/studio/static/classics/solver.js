// The box that solves and draws an input.

import { t } from "../text/language.js";
import { button } from "../ui/controls.js";
import { fill, h, picture } from "../ui/dom.js";
import { ask } from "./ask.js";

/** @param {string} problem @param {string} sample */
export function createSolver(problem, sample) {
  const input = h("textarea", { rows: 8, spellcheck: "false", "aria-label": t.classics.input }, sample);
  const answer = h("div", { "aria-live": "polite" });
  let running = new AbortController();

  function clear() {
    running.abort();
    fill(answer, []);
  }

  async function solve() {
    clear();
    const { signal } = (running = new AbortController());
    fill(answer, [h("div", { class: "row" }, button(t.classics.cancel, clear))]);
    try {
      const solved = await ask({ problem, input: input.value }, signal);
      if (signal.aborted) return;
      fill(answer, [
        h("pre", { class: "output" }, solved.output),
        h("div", { class: "scroller" }, picture(solved.picture, t.classics.picture)),
        h("pre", {}, solved.witness),
      ]);
    } catch (cause) {
      if (!signal.aborted)
        fill(answer, [h("p", { class: "complaint", role: "alert" }, /** @type {Error} */ (cause).message)]);
    }
  }

  // An answer must not stay beside another input.
  input.addEventListener("input", clear);
  return [
    h("h2", {}, t.classics.input),
    input,
    h("div", { class: "row" }, button(t.classics.solve, solve, { class: "primary" })),
    answer,
  ];
}
