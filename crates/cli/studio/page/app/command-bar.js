// Shows the command line that matches what is on the page.

import { commandLine, FILE_STEM } from "../puzzle/command.js";
import { inventionMistake, mistake } from "../puzzle/mistakes.js";
import { t } from "../text/language.js";
import { button } from "../ui/controls.js";
import { copyButton } from "../ui/copy-button.js";
import { fill, h } from "../ui/dom.js";
import { createTask } from "../ui/task.js";
import { caller } from "./api.js";
import { download } from "./bytes.js";

/** Replies about built-in names, which never change. @type {Map<string, any>} */
const remembered = new Map();

/** @param {Call} call @returns {Call} */
const remembering = (call) => async (verb, request) => {
  const key = JSON.stringify([verb, request]);
  if (!remembered.has(key)) remembered.set(key, await call(verb, request));
  return remembered.get(key);
};

export function createCommandBar() {
  const task = createTask();
  const code = h("code", { tabindex: 0, "aria-label": t.command.label });
  const fileNote = h("p", { class: "note" });
  const copy = copyButton(t.command.copy, () => code.textContent ?? "", task);
  const line = h("div", { class: "row nowrap" }, h("div", {}, fileNote, code), copy);
  const element = h("div", { class: "command", inert: true }, line, task.element);
  let latest = new AbortController();

  /** @param {Command} command */
  async function show(command) {
    const { puzzle, withoutBoard } = command;
    latest.abort();
    const { signal } = (latest = new AbortController());
    element.inert = puzzle !== undefined && (withoutBoard ? inventionMistake : mistake)(puzzle) !== null;
    if (element.inert) return;
    element.ariaBusy = "true";
    const { text, needsFile } = await commandLine(command, remembering(caller(signal)));
    if (signal.aborted) return;
    const name = `${FILE_STEM}.toml`;
    const save = () =>
      task.run(t.working.saving, async (call) => download(name, await call("convert", { puzzle, format: "toml" })));
    code.textContent = text;
    fill(
      fileNote,
      needsFile ? [t.command.needsFile, button(t.command.save(name), save, { class: "link" })] : [t.command.same],
    );
    element.ariaBusy = "false";
  }

  return { element, show };
}
