// A button that copies text, and says that it has.

import { t } from "../text/language.js";
import { announce } from "./board.js";
import { button } from "./controls.js";
import { fill } from "./dom.js";
import { icon } from "./icons.js";

const THANKS_MILLISECONDS = 1500;

/** @param {string} label @param {() => Promise<string>} text @param {import("./task.js").Task} task where a refusal is shown */
export function copyButton(label, text, task) {
  const element = button(label, copy, { icon: "copy" });

  async function copy() {
    const copied = await text();
    try {
      await navigator.clipboard.writeText(copied);
      thank();
    } catch {
      // A page has no clipboard unless its address is secure.
      task.showError(t.copyByHand(copied));
    }
  }

  function thank() {
    fill(element, [icon("good"), t.copied]);
    announce(t.copied);
    setTimeout(() => fill(element, [icon("copy"), label]), THANKS_MILLISECONDS);
  }

  return element;
}
