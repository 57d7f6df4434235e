// Saves the puzzle or what is on show, or copies a link.

import { FILE_STEM } from "../puzzle/command.js";
import { mistake, savingMistake } from "../puzzle/mistakes.js";
import { t } from "../text/language.js";
import { button, choice, note, row } from "../ui/controls.js";
import { copyButton } from "../ui/copy-button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { currentLink } from "./address.js";
import { download } from "./bytes.js";
import { store } from "./store.js";

const PUZZLE_FORMATS = { toml: "TOML", json: "JSON", xmpuzzle: "BurrTools" };
const PICTURE_FORMATS = { svg: "SVG", png: "PNG", pdf: "PDF", tex: "TikZ" };

/** @param {Exhibit} exhibit */
export function showSaveDialog({ other, position, tiling, proof, shown, csv }) {
  const task = createTask();
  const style = choice(t.save.style, t.save.styles, store.choices.style, (style) => store.choose({ style }));

  /** @param {string} stem @param {Record<string, string>} formats @param {string | null} blocker @param {(call: Call, format: string) => Promise<{base64: string}>} make */
  function savers(stem, formats, blocker, make) {
    const save = (/** @type {string} */ format) =>
      task.run(t.working.saving, async (call) => {
        if (blocker && !other) throw new Error(blocker);
        download(`${stem}.${format}`, await make(call, format));
      });
    return Object.entries(formats).map(([format, label]) => button(label, () => save(format), { icon: "save" }));
  }

  const files = savers(FILE_STEM, PUZZLE_FORMATS, savingMistake(store.puzzle), (call, format) =>
    call("convert", { puzzle: other ?? store.titled(store.puzzle), format }),
  );
  const pictures = savers("picture", PICTURE_FORMATS, shown ? null : mistake(store.puzzle), (call, format) => {
    const look = { format, style: store.choices.style, language: t.tag };
    const puzzle = other ?? store.titled(position ?? store.puzzle);
    return shown
      ? call("draw", { shown, ...look })
      : call("picture", { puzzle, tiling: JSON.stringify(tiling), proof, ...look });
  });

  function goToWorksheet() {
    dialog.close();
    store.setView("worksheet");
  }

  /** @param {string[]} text a heading and a note @param {HTMLElement[]} buttons */
  const part = ([heading, detail], buttons) =>
    h("div", { class: "offer" }, h("div", {}, h("h3", {}, heading), note(detail)), row(...buttons));
  const dialog = openDialog(
    t.save.heading,
    part(t.save.puzzle, files),
    part(t.save.picture, [style.element, ...pictures]),
    csv && part(t.save.numbers, [button("CSV", () => download("table.csv", csv), { icon: "save" })]),
    !other && part(t.save.worksheet, [button(t.save.toWorksheet, goToWorksheet, { icon: "worksheet" })]),
    part(t.save.link, [copyButton(t.save.copyLink, currentLink, task)]),
    task.element,
  );
  dialog.onClose(task.stop);
}
