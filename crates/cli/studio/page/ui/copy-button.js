// A button that copies text, and says that it has.

import { t } from "../text/language.js";
import { announce } from "./board.js";
import { button } from "./controls.js";
import { fill } from "./dom.js";
import { icon } from "./icons.js";

const THANKS_MILLISECONDS = 1500;

/** @param {string} label @param {() => string} text @param {import("./task.js").Task} task where a refusal is shown */
export function copyButton(label, text, task) {
  const element = button(label, () => navigator.clipboard.writeText(text()).then(thank, task.showError), {
    icon: "copy",
  });

  function thank() {
    fill(element, [icon("good"), t.copied]);
    announce(t.copied);
    setTimeout(() => fill(element, [icon("copy"), label]), THANKS_MILLISECONDS);
  }

  return element;
}
