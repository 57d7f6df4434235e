// Starts the page, on the state in its address or on an example.

import { followAddress } from "./app/address.js";
import { caller } from "./app/api.js";
import { startShell } from "./app/shell.js";
import { store } from "./app/store.js";
import { t } from "./text/language.js";
import { byId } from "./ui/dom.js";
import { createTask } from "./ui/task.js";

const EXAMPLE = "pentominoes-6x10";

const notices = createTask();
byId("notices").append(notices.element);

async function openExample() {
  const { puzzle, title } = await caller(new AbortController().signal)("open", { catalog: EXAMPLE });
  store.open({ puzzle, title: t.catalogue[EXAMPLE] ?? title });
}

await followAddress(notices, () => openExample().catch(notices.showError));
startShell();

addEventListener("keydown", (event) => {
  const letter = event.key.toLowerCase();
  const isElsewhere = /** @type {Element} */ (event.target).closest(
    "input:not([type=radio], [type=checkbox], [type=range]), dialog",
  );
  if (!(event.ctrlKey || event.metaKey) || isElsewhere || !["y", "z"].includes(letter)) return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) store.redo();
  else store.undo();
});
