// Picks pieces from a family.

import { store } from "../../app/store.js";
import { thumbnail } from "../../draw/thumbnail.js";
import { FAMILIES, FAVOURITE } from "../../puzzle/families.js";
import { t } from "../../text/language.js";
import { button, checkbox, note, row, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { createTask } from "../../ui/task.js";
import { addPieces } from "./add-pieces.js";

export function openFamilyDialog() {
  const { puzzle } = store;
  const { grid } = puzzle;
  const task = createTask();
  const families = Object.keys(FAMILIES[grid]);
  const family = select(
    families.map((name) => [name, t.families[name] ?? name[0].toUpperCase() + name.slice(1)]),
    { "aria-label": t.draw.family, onchange: load },
  );
  family.value = FAVOURITE[grid];
  const bothHands = checkbox(t.draw.bothHands, load);
  const list = h("div", { class: "tiles scrolling" });
  const addChosen = button(t.draw.addChosen, () => add(members.filter((member) => chosen.has(member))), {
    class: "primary",
  });
  /** @type {Omit<Piece, "count">[]} */
  let members = [];
  const chosen = new Set();

  function load() {
    members = [];
    chosen.clear();
    show();
    const words = (bothHands.input.checked ? "one-sided-" : "") + family.value;
    task.run(t.working.opening, async (call) => {
      members = (await call("pieces", { piecesOf: { grid, pieces: [words] } })).pieces;
      show();
    });
  }

  function show() {
    const tiles = members.map((member, kind) => {
      const onclick = () => {
        if (!chosen.delete(member)) chosen.add(member);
        show();
      };
      const attributes = {
        class: "tile",
        "aria-pressed": String(chosen.has(member)),
        "data-key": member.name,
        onclick,
      };
      return h("button", attributes, thumbnail(grid, member, kind), h("span", { class: "name" }, member.name));
    });
    fill(list, tiles);
    addChosen.disabled = chosen.size === 0;
    dialog.element.toggleAttribute("data-keep", chosen.size > 0);
  }

  /** @param {Omit<Piece, "count">[]} pieces */
  function add(pieces) {
    if (pieces.length === 0) return;
    const isOneSided = bothHands.input.checked && puzzle.moves === "free";
    const refusal = addPieces(pieces.map((piece) => ({ ...piece, moves: isOneSided ? "rotate" : undefined })));
    if (refusal) task.showError(refusal);
    else dialog.close();
  }

  const actions = h(
    "footer",
    {},
    button(t.draw.addAll, () => add(members)),
    addChosen,
  );
  const dialog = openDialog(
    t.draw.pick,
    row(family, grid !== "cube" && bothHands.element),
    grid !== "cube" && note(t.draw.bothHandsHelp),
    list,
    task.element,
    actions,
  );
  dialog.onClose(task.stop);
  load();
}
