// The Solve tab: questions about the puzzle, and their answers.

import { store } from "../../app/store.js";
import { areaMismatch, mistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { checkbox, createCaption, field, section, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createTask } from "../../ui/task.js";
import { QUESTIONS, stillBoard } from "./questions.js";

/** @import {Inquiry, Question} from "./questions.js" */

/** @param {Shell} shell @returns {View} */
export function createSolveView(shell) {
  const [caption, task] = [createCaption(), createTask()];
  const body = h("div", { class: "answer" });
  /** @type {Question} */
  let question = "solve";
  /** @type {Picture} */
  let picture = { puzzle: store.puzzle };

  const distinct = checkbox(t.solve.distinct, () => ["count", "list", "census"].includes(question) && ask(question));
  const by = select([], { onchange: () => ask("census") });
  const names = /** @type {Question[]} */ (Object.keys(QUESTIONS));
  const buttons = names.map((name) => {
    const [label, detail] = t.solve.questions[name];
    const text = h("span", {}, h("strong", {}, label), h("small", {}, detail));
    return h("button", { class: "question", "aria-label": label, onclick: () => ask(name) }, icon(name), text);
  });

  /** @param {Question} name @param {number} page */
  function ask(name, page = 0) {
    const { puzzle } = store;
    const blocker = mistake(puzzle);
    question = name;
    picture = { puzzle };
    buttons.forEach((each, n) => {
      each.setAttribute("aria-pressed", String(names[n] === name));
      each.disabled = blocker !== null;
    });
    if (blocker) {
      task.stop();
      shell.showCommand({ verb: name, puzzle });
      fill(body, [stillBoard(puzzle)]);
      return caption.say("warning", t.notReady, blocker);
    }

    /** @type {Inquiry} */
    const inquiry = {
      puzzle,
      page,
      distinct: distinct.input.checked,
      by: /** @type {CensusBy} */ (by.value),
      turnTo: (page) => ask(name, page),
      setFlags: (flags) => shell.showCommand({ verb: name, puzzle, flags }),
      setPicture: (shown) => (picture = { puzzle, ...shown }),
    };
    caption.say("info", t.working[name], areaMismatch(puzzle) ?? t.solve.patience);
    if (!body.hasChildNodes()) fill(body, [stillBoard(puzzle)]);
    body.setAttribute("aria-busy", "true");
    const show = (/** @type {Child[]} */ content) => fill(body, content).removeAttribute("aria-busy");
    const work = async (/** @type {Call} */ call, /** @type {AbortSignal} */ signal) => {
      const { tone, heading, detail, content } = await QUESTIONS[name](call, inquiry);
      signal.throwIfAborted();
      caption.say(tone, heading, detail);
      show(content);
    };
    task.run(t.working[name], work, () => {
      caption.say("info", t.stopped, t.unknown);
      show([stillBoard(puzzle)]);
    });
  }

  function update() {
    const chosen = by.value;
    const ways = Object.entries(t.solve.by).filter(([way]) => way !== "faults" || store.puzzle.grid !== "hex");
    fill(
      by,
      ways.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
    );
    fill(body, []);
    ask("solve");
  }

  return {
    stage: [caption.element, body, task.element],
    panel: [
      section(t.solve.ask, h("div", { class: "questions" }, ...buttons)),
      section(t.solve.options, distinct.element, field(t.solve.censusBy, by)),
    ],
    update,
    close: task.stop,
    picture: () => picture,
  };
}
