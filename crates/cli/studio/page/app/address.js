// Keeps the address and the state in step. Each tab is a step for Back, which never takes work back with it.

import { fromFragment, toFragment, viewIn } from "./link.js";
import { store } from "./store.js";

/** Browsers refuse more than about ten changes of the address in a second. */
const PAUSE_MILLISECONDS = 120;

/** The entries of the browser's history that came from one link share it. */
let lineage = history.state?.lineage ?? Math.random();
let writtenView = store.state.view;
let [isStale, isWriting, isReading] = [false, false, false];

async function write() {
  isStale = true;
  if (isWriting) return;
  isWriting = true;
  while (isStale && !isReading) {
    isStale = false;
    document.body.dataset.address = "stale";
    const { state } = store;
    const fragment = await toFragment(state);
    if (isReading) break;
    history[state.view === writtenView ? "replaceState" : "pushState"]({ lineage }, "", `#${fragment}`);
    writtenView = state.view;
    if (!isStale) document.body.dataset.address = "current";
    await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
  }
  isWriting = false;
}

/** The link to all that is on the page. */
export const currentLink = async () => new URL(`#${await toFragment(store.state)}`, location.href).href;

/** @param {import("../ui/task.js").Task} notices @param {() => Promise<void>} startWithoutLink */
export async function followAddress(notices, startWithoutLink) {
  /** Returns whether the address held a state. A damaged one changes nothing. */
  async function read() {
    const [fragment, own] = [location.hash.slice(1), history.state?.lineage];
    isReading = true;
    const state = fragment && (await fromFragment(fragment).catch(notices.showError));
    isReading = false;
    if (!state) return false;
    notices.stop();
    [lineage, writtenView] = [own ?? Math.random(), state.view];
    store.load(state);
    return true;
  }

  if (!(await read())) await startWithoutLink();
  store.forgetPast();
  store.listen(() => {
    document.body.dataset.address = "stale";
    write();
  });
  addEventListener("popstate", async () => {
    if (history.state?.lineage === lineage) store.setView((writtenView = viewIn(location.hash.slice(1))));
    else if (!(await read())) write();
  });
  write();
}
