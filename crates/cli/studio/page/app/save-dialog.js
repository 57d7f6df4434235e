// Saves the puzzle or a picture, or copies a link.

import { FILE_STEM } from "../puzzle/command.js";
import { mistake } from "../puzzle/mistakes.js";
import { t } from "../text/language.js";
import { button, choice, note, openDialog, row } from "../ui/controls.js";
import { copyButton } from "../ui/copy-button.js";
import { h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { download } from "./bytes.js";
import { store } from "./store.js";

const PUZZLE_FORMATS = { toml: "TOML", json: "JSON", xmpuzzle: "BurrTools" };
const PICTURE_FORMATS = { svg: "SVG", png: "PNG", pdf: "PDF", tex: "TikZ" };

/** @param {Shell} shell @param {Picture} picture */
export function showSaveDialog(shell, picture) {
  const task = createTask();
  const style = choice(t.save.style, t.save.styles, "colour");

  /** @param {"convert" | "picture"} verb @param {string} stem @param {Record<string, string>} formats @param {Picture} request */
  function savers(verb, stem, formats, request) {
    const save = (/** @type {string} */ format) =>
      task.run(t.working.saving, async (call) => {
        const blocker = mistake(request.puzzle);
        if (blocker) throw new Error(blocker);
        const options = {
          tiling: JSON.stringify(request.tiling),
          format,
          style: verb === "picture" ? style.value : undefined,
        };
        download(`${stem}.${format}`, await call(verb, { ...request, ...options }));
      });
    return Object.entries(formats).map(([format, label]) => button(label, () => save(format), { icon: "save" }));
  }

  function goToWorksheet() {
    dialog.close();
    shell.showView("worksheet");
  }

  /** @param {string[]} text a heading and a note @param {HTMLElement[]} buttons */
  const part = ([heading, detail], buttons) =>
    h("div", { class: "offer" }, h("div", {}, h("h3", {}, heading), note(detail)), row(...buttons));
  const dialog = openDialog(
    t.save.heading,
    t.close,
    part(t.save.puzzle, savers("convert", FILE_STEM, PUZZLE_FORMATS, { puzzle: store.puzzle })),
    part(t.save.picture, [style.element, ...savers("picture", "picture", PICTURE_FORMATS, picture)]),
    part(t.save.worksheet, [button(t.save.toWorksheet, goToWorksheet, { icon: "worksheet" })]),
    part(t.save.link, [copyButton(t.save.copyLink, () => location.href, task)]),
    task.element,
  );
  dialog.addEventListener("close", task.stop);
}
