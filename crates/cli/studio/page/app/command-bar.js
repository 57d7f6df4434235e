// Shows the command line that matches what is on the page.

import { commandLine, FILE_STEM } from "../puzzle/command.js";
import { mistake, pieceMistake } from "../puzzle/mistakes.js";
import { t } from "../text/language.js";
import { button } from "../ui/controls.js";
import { copyButton } from "../ui/copy-button.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { caller } from "./api.js";
import { download } from "./bytes.js";
import { store } from "./store.js";

export function createCommandBar() {
  const task = createTask();
  const code = h("code", { tabindex: 0, "aria-label": t.command.label });
  const fileNote = h("p", { class: "note" });
  const copy = copyButton(t.command.copy, async () => code.textContent ?? "", task);
  const line = h("div", { class: "row nowrap" }, h("div", {}, fileNote, code), copy);
  const element = h("div", { class: "command", inert: true }, line, task.element);
  let latest = new AbortController();

  /** @param {Command} command */
  async function show(command) {
    const { puzzle, withoutBoard } = command;
    latest.abort();
    const { signal } = (latest = new AbortController());
    element.inert = puzzle !== undefined && (withoutBoard ? pieceMistake : mistake)(puzzle) !== null;
    if (element.inert) return;
    element.ariaBusy = "true";
    const { text, needsFile } = await commandLine(command, caller(signal)).catch((error) => {
      if (!signal.aborted) throw error;
      return { text: "", needsFile: false };
    });
    if (signal.aborted) return;
    const name = `${FILE_STEM}.toml`;
    const save = () =>
      task.run(t.working.saving, async (call) =>
        download(name, await call("convert", { puzzle: puzzle && store.titled(puzzle), format: "toml" })),
      );
    // `table` reads no puzzle file, so it has no command for pieces that need one.
    element.inert = needsFile && command.verb.startsWith("table");
    code.textContent = text;
    fill(
      fileNote,
      needsFile ? [t.command.needsFile, button(t.command.save(name), save, { class: "link" })] : [t.command.same],
    );
    element.ariaBusy = "false";
  }

  return { element, show };
}
