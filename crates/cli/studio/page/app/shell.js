// The page around the views. It is built anew when the language changes.

import { toFragment } from "../puzzle/link.js";
import { switchLanguage } from "../text/language.js";
import { byId, fill } from "../ui/dom.js";
import { createDrawView } from "../views/draw/index.js";
import { createPlayView } from "../views/play/index.js";
import { createSolidView } from "../views/solid/index.js";
import { createSolveView } from "../views/solve/index.js";
import { createTrominoView } from "../views/tromino/index.js";
import { createWorksheetView } from "../views/worksheet.js";
import { createCommandBar } from "./command-bar.js";
import { createHeader } from "./header.js";
import { showOpenDialog } from "./open-dialog.js";
import { showSaveDialog } from "./save-dialog.js";
import { store } from "./store.js";

const VIEWS = {
  draw: createDrawView,
  solve: createSolveView,
  play: createPlayView,
  solid: createSolidView,
  worksheet: createWorksheetView,
  tromino: createTrominoView,
};

/** @param {string | null} name @returns {ViewName} */
export const viewNamed = (name) => (name && Object.hasOwn(VIEWS, name) ? /** @type {ViewName} */ (name) : "solve");

/** @param {ViewName} name the first view @returns {Shell} */
export function startShell(name) {
  /** @type {View | undefined} */
  let view;
  /** @type {ReturnType<typeof createHeader>} */
  let header;
  /** @type {ReturnType<typeof createCommandBar>} */
  let commandBar;
  let changes = 0;

  /** @type {Shell} */
  const shell = {
    showCommand: (command) => commandBar.show(command),
    showView(next) {
      view?.close?.();
      if (next !== "solid") store.guest = null;
      document.body.dataset.view = name = next;
      view = VIEWS[name](shell);
      fill(byId("stage"), view.stage);
      fill(byId("panel"), view.panel);
      update();
    },
  };

  async function update() {
    const change = ++changes;
    header.update(name);
    view?.update?.();
    const fragment = await toFragment(store.puzzle, name);
    if (change === changes) history.replaceState(null, "", `#${fragment}`);
  }

  function build() {
    header = createHeader(shell, {
      open: () => showOpenDialog(shell),
      save: () => showSaveDialog(shell, view?.picture?.() ?? { puzzle: store.puzzle }),
      translate() {
        switchLanguage();
        build();
      },
    });
    commandBar = createCommandBar();
    fill(byId("header"), header.children);
    fill(byId("command"), [commandBar.element]);
    shell.showView(name);
  }

  build();
  store.listen(update);
  return shell;
}
