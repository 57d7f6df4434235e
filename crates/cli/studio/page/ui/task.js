// Work that may take long: its progress, its Cancel button, and its errors.

import { caller } from "../app/api.js";
import { Failure } from "../app/failure.js";
import { IS_IN_BROWSER } from "../app/transport.js";
import { t } from "../text/language.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

/** @typedef {ReturnType<typeof createTask>} Task */

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof Failure) return error.translated?.[t.tag] ?? "";
  return error instanceof Error ? error.message : String(error);
}

/** A place for one piece of work at a time: starting another stops the last. */
export function createTask() {
  const element = h("div", { class: "task" });
  let running = new AbortController();

  function stop() {
    running.abort();
    fill(element, []);
  }

  /** @param {unknown} error */
  function showError(error) {
    const kind = error instanceof Failure ? error.kind : "input";
    const text = h("div", {}, h("strong", {}, t.error[kind]), h("p", {}, inWords(error)));
    const command = document.querySelector(".command:not([inert]) code")?.textContent;
    if (IS_IN_BROWSER && (kind === "memory" || kind === "noEngines")) {
      text.append(h("p", {}, t.beyondBrowser), h("code", {}, command || "tilewright studio"));
    }
    fill(element, [h("div", { class: "failure", role: "alert" }, text, iconButton("close", t.dismiss, stop))]);
  }

  /**
   * @param {string} label
   * @param {(call: Call, signal: AbortSignal) => Promise<unknown>} work
   * @param {() => void} [onUnfinished] called if the user cancels or the work fails
   */
  async function run(label, work, onUnfinished) {
    stop();
    const { signal } = (running = new AbortController());
    const [bar, percent] = [h("progress", { "aria-label": label }), h("span", { class: "note" })];
    const cancel = button(t.cancel, () => {
      stop();
      onUnfinished?.();
    });
    fill(element, [h("div", { class: "working" }, h("span", {}, label), bar, percent, cancel)]);
    const call = caller(signal, (share) => {
      if (share === null) bar.removeAttribute("value");
      else bar.value = share;
      percent.textContent = share === null ? "" : `${Math.floor(100 * share)}%`;
    });
    try {
      await work(call, signal);
      if (!signal.aborted) fill(element, []);
    } catch (error) {
      if (signal.aborted) return;
      showError(error);
      onUnfinished?.();
    }
  }

  /** As `stop`, but an error stays on show. */
  const cancel = () => element.querySelector(".working") && stop();

  return { element, run, stop, cancel, showError };
}
