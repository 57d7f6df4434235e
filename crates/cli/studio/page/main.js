// Starts the page, on the puzzle in its URL or on an example.

import { caller } from "./app/api.js";
import { startShell, viewNamed } from "./app/shell.js";
import { store } from "./app/store.js";
import { fromFragment } from "./puzzle/link.js";
import { byId } from "./ui/dom.js";
import { createTask } from "./ui/task.js";

const EXAMPLE = "pentominoes-6x10";

const notices = createTask();
byId("notices").append(notices.element);

/** Resolves to nothing, once the reason is shown, if the work fails. @template T @param {Promise<T>} work */
const reported = (work) => work.catch((error) => void notices.showError(error));

const readLink = async () => (location.hash.length > 1 ? reported(fromFragment(location.hash.slice(1))) : undefined);

const link = await readLink();
const first = link ?? (await reported(caller(new AbortController().signal)("open", { catalog: EXAMPLE })));
if (first) store.start(first.puzzle);
const shell = startShell(viewNamed(link?.view ?? null));

addEventListener("hashchange", async () => {
  const pasted = await readLink();
  if (!pasted) return;
  notices.stop();
  store.setPuzzle(pasted.puzzle);
  shell.showView(viewNamed(pasted.view));
});

addEventListener("keydown", (event) => {
  const letter = event.key.toLowerCase();
  const isElsewhere = /** @type {Element} */ (event.target).closest("input:not([type=radio], [type=checkbox]), dialog");
  if (!(event.ctrlKey || event.metaKey) || isElsewhere || !["y", "z"].includes(letter)) return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) store.redo();
  else store.undo();
});
