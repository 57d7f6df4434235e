// Opens a catalogue puzzle, a file or an empty board.

import { dated } from "../puzzle/edit.js";
import { excess } from "../puzzle/mistakes.js";
import { awaitsRemoval, emptyPuzzle } from "../puzzle/model.js";
import { t } from "../text/language.js";
import { button, field, note, numberInput, row, select, wholeNumber } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { toBase64 } from "./bytes.js";
import { preview } from "./previews.js";
import { store } from "./store.js";
import { IS_IN_BROWSER } from "./transport.js";

/** As base64, this is as much as the server takes in one request. */
const MOST_MEGABYTES = 5;
const ENCODINGS = ["GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252"];

export function showOpenDialog() {
  const task = createTask();
  // The list works without its pictures, so neither their progress nor a failure is shown.
  const previews = createTask();
  const list = h("div", { class: "catalogue scrolling" });
  /** It is read again when an option changes. @type {File | undefined} */
  let file;
  const picker = h("input", { type: "file", hidden: true, onchange: pick });
  const encoding = select([["", "UTF-8"], ...ENCODINGS.map((name) => /** @type {[string, string]} */ ([name, name]))], {
    onchange: openFile,
  });
  const mark = h("input", { autocapitalize: "off", spellcheck: "false", onchange: openFile });
  const problem = numberInput({ least: 1 }, openFile);
  const options = h(
    "details",
    {},
    h("summary", {}, t.open.options),
    field(t.open.encoding, encoding),
    field(t.open.mark, mark),
    field(t.open.problem, problem),
  );

  /** @param {string} name @param {Replies["open"]} opened */
  function receive(name, { puzzle, title, guest }) {
    const tooMuch = guest ? null : excess(puzzle);
    if (tooMuch) throw new Error(tooMuch);
    dialog.close();
    if (guest) store.setGuest({ name, puzzle: guest });
    else store.open({ puzzle, title }, puzzle.pieces.length === 0 || awaitsRemoval(puzzle) ? "draw" : undefined);
  }

  /** @param {string} catalog */
  const openEntry = (catalog) =>
    task.run(t.working.opening, async (call) => {
      const { puzzle, title, guest } = await call("open", { catalog });
      receive(catalog, { puzzle: guest ? puzzle : dated(puzzle), title: t.catalogue[catalog] ?? title, guest });
    });

  function pick() {
    file = picker.files?.[0];
    picker.value = "";
    openFile();
  }

  function openFile() {
    const chosen = file;
    if (!chosen) return;
    const work = async (/** @type {Call} */ call) => {
      if (chosen.size > MOST_MEGABYTES * 1e6) throw new Error(t.mistake.largeFile(MOST_MEGABYTES));
      const [cell, ...more] = mark.value.trim();
      if (more.length > 0) throw new Error(t.mistake.mark(mark.value));
      const base64 = toBase64(new Uint8Array(await chosen.arrayBuffer()));
      const reading = { encoding: encoding.value || undefined, cell, problem: wholeNumber(problem.value) ?? undefined };
      receive(chosen.name, await call("open", { name: chosen.name, base64, ...reading }));
    };
    task.run(t.working.opening, work, () => (options.open = true));
  }

  const sources = row(
    button(t.open.file, () => picker.click(), { icon: "open" }),
    button(t.open.blank, () => receive("", { puzzle: emptyPuzzle(store.puzzle.grid), title: "" }), { icon: "add" }),
    IS_IN_BROWSER && h("a", { href: `classics/?lang=${t.tag}` }, t.classics.heading),
  );
  const dialog = openDialog(
    t.open.heading,
    sources,
    note(t.open.formats),
    options,
    picker,
    task.element,
    h("h3", {}, t.open.catalogue),
    list,
  );
  dialog.onClose(task.stop);
  dialog.onClose(previews.stop);
  task.run(t.working.opening, async (call) => {
    const { puzzles: entries } = await call("catalog", {});
    const frames = entries.map(() => h("div", { class: "preview", "aria-hidden": "true" }));
    fill(
      list,
      entries.map(({ name, title }, n) =>
        h("button", { onclick: () => openEntry(name) }, frames[n], t.catalogue[name] ?? title),
      ),
    );
    previews.run(t.working.opening, async (call) => {
      for (const [n, { name }] of entries.entries()) fill(frames[n], [await preview(name, call).catch(() => null)]);
    });
  });
}
