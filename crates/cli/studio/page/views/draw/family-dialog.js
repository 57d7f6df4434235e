// Picks pieces from a family.

import { store } from "../../app/store.js";
import { thumbnail } from "../../draw/thumbnail.js";
import { FAMILIES, FAVOURITE } from "../../puzzle/families.js";
import { t } from "../../text/language.js";
import { button, checkbox, note, openDialog, row, select } from "../../ui/controls.js";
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
  // Flipping is one rule for the whole puzzle, so picking pieces leaves it alone.
  const mayFlip = puzzle.moves === "free";
  bothHands.input.disabled = mayFlip;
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
      return h("button", attributes, thumbnail(grid, member.shape, kind), h("span", { class: "name" }, member.name));
    });
    fill(list, tiles);
    addChosen.disabled = chosen.size === 0;
  }

  /** @param {Omit<Piece, "count">[]} pieces */
  function add(pieces) {
    if (pieces.length === 0) return;
    const refusal = addPieces(pieces);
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
    t.close,
    row(family, grid !== "cube" && bothHands.element),
    grid !== "cube" && mayFlip && note(t.draw.bothHandsHelp),
    list,
    task.element,
    actions,
  );
  dialog.addEventListener("close", task.stop);
  load();
}
