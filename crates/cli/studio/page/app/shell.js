// The page around the views. It is built anew when the language changes.

import { setLanguage } from "../text/language.js";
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

export function startShell() {
  /** @type {{name: ViewName, view: View} | undefined} */
  let shown;
  /** @type {ReturnType<typeof createHeader>} */
  let header;
  /** @type {ReturnType<typeof createCommandBar>} */
  let commandBar;

  function update() {
    const { view: name, choices } = store.state;
    if (shown?.name !== name) {
      shown?.view.close?.();
      document.body.dataset.view = name;
      shown = { name, view: VIEWS[name]((command) => commandBar.show(command)) };
      fill(byId("stage"), shown.view.stage);
      fill(byId("panel"), shown.view.panel);
    }
    byId("stage").style.setProperty("--zoom", `${choices.zoom}`);
    header.update();
    shown.view.update();
  }

  function build() {
    shown?.view.close?.();
    shown = undefined;
    header = createHeader({
      open: showOpenDialog,
      save: () => showSaveDialog(shown?.view.exhibit?.() ?? {}),
      translate(tag) {
        setLanguage(tag);
        build();
      },
    });
    commandBar = createCommandBar();
    fill(byId("header"), header.children);
    fill(byId("command"), [commandBar.element]);
    update();
  }

  build();
  store.listen(update);
}
