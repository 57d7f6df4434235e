// Opens a catalogue puzzle, a file or an empty board.

import { dated } from "../puzzle/edit.js";
import { excess } from "../puzzle/mistakes.js";
import { awaitsRemoval, emptyPuzzle } from "../puzzle/model.js";
import { t } from "../text/language.js";
import { button, field, note, openDialog, row, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { toBase64 } from "./bytes.js";
import { preview } from "./previews.js";
import { store } from "./store.js";

/** As base64, this is as much as the server takes in one request. */
const MOST_MEGABYTES = 5;
const ENCODINGS = ["GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252"];

/** @param {Shell} shell */
export function showOpenDialog(shell) {
  const task = createTask();
  // The list works without its pictures, so neither their progress nor a failure is shown.
  const previews = createTask();
  const list = h("div", { class: "catalogue scrolling" });
  const picker = h("input", { type: "file", hidden: true, onchange: openFile });
  const encoding = select(
    [["", "UTF-8"], ...ENCODINGS.map((name) => /** @type {[string, string]} */ ([name, name]))],
    {},
  );

  /** @param {string} name @param {Replies["open"]} opened @param {(puzzle: Puzzle) => Puzzle} [prepare] */
  function receive(name, { puzzle, guest }, prepare = (same) => same) {
    if (!guest) return accept(prepare(puzzle));
    dialog.close();
    store.guest = { name, puzzle: guest };
    shell.showView("solid");
  }

  /** @param {Puzzle} puzzle */
  function accept(puzzle) {
    const tooMuch = excess(puzzle);
    if (tooMuch) throw new Error(tooMuch);
    dialog.close();
    store.setPuzzle(puzzle);
    if (puzzle.pieces.length === 0 || awaitsRemoval(puzzle)) shell.showView("draw");
    else if (document.body.dataset.view === "tromino") shell.showView("solve");
  }

  /** @param {string} catalog */
  const openEntry = (catalog) =>
    task.run(t.working.opening, async (call) => receive(catalog, await call("open", { catalog }), dated));

  function openFile() {
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    task.run(t.working.opening, async (call) => {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t.mistake.largeFile(MOST_MEGABYTES));
      const base64 = toBase64(new Uint8Array(await file.arrayBuffer()));
      receive(file.name, await call("open", { name: file.name, base64, encoding: encoding.value || undefined }));
    });
  }

  const sources = row(
    button(t.open.file, () => picker.click(), { icon: "open" }),
    button(t.open.blank, () => accept(emptyPuzzle(store.puzzle.grid)), { icon: "add" }),
  );
  const dialog = openDialog(
    t.open.heading,
    t.close,
    sources,
    note(t.open.formats),
    field(t.open.encoding, encoding),
    picker,
    task.element,
    h("h3", {}, t.open.catalogue),
    list,
  );
  dialog.addEventListener("close", task.stop);
  dialog.addEventListener("close", previews.stop);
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
