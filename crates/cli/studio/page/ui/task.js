// Work that may take long: its progress, its Cancel button, and its errors.

import { caller, ServerError } from "../app/api.js";
import { t } from "../text/language.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

/** @typedef {ReturnType<typeof createTask>} Task */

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
    const heading = t.error[error instanceof ServerError ? error.kind : "input"];
    const isEnglish = error instanceof ServerError;
    const detail = h("p", { lang: isEnglish && "en" }, error instanceof Error ? error.message : String(error));
    const text = h("div", {}, h("strong", {}, heading), detail);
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

  return { element, run, stop, showError };
}
