// The Solve tab: questions about the puzzle, and their answers.

import { randomSeed } from "../../app/seed.js";
import { WORDS } from "../../app/state.js";
import { createWatch, store } from "../../app/store.js";
import { areaMismatch, mistake, pieceMistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { createCaption, section } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createTask } from "../../ui/task.js";
import { createOptions, OPTIONS } from "./options.js";
import { QUESTIONS, stillBoard } from "./questions.js";

/** @param {ShowCommand} showCommand @returns {View} */
export function createSolveView(showCommand) {
  const [caption, task, options] = [createCaption(), createTask(), createOptions()];
  const body = h("div", { class: "answer" });
  /** @type {() => Exhibit} */
  let exhibit = () => ({});

  const buttons = WORDS.question.map((question) => {
    const [label, detail] = t.solve.questions[question];
    const text = h("span", {}, h("strong", {}, label), h("small", {}, detail));
    function onclick() {
      // The same question again starts it anew, as after Cancel.
      if (question === store.choices.question) whenAsked = createWatch();
      store.choose({ question, page: 0, enlarged: 0, ...(question === "sample" && { seed: randomSeed() }) });
    }
    return h("button", { class: "question", "aria-label": label, title: detail, onclick }, icon(question), text);
  });

  function ask() {
    const { puzzle, choices } = store;
    const { question } = choices;
    const blocker = (question === "table" ? pieceMistake : mistake)(puzzle);
    exhibit = () => ({});
    buttons.forEach((each, n) => {
      each.setAttribute("aria-pressed", String(WORDS.question[n] === question));
      each.disabled = (WORDS.question[n] === "table" ? pieceMistake : mistake)(puzzle) !== null;
    });
    const show = (/** @type {Child[]} */ content) => fill(body, content).removeAttribute("aria-busy");
    if (blocker) {
      task.stop();
      showCommand({ verb: question, puzzle });
      show([stillBoard(puzzle)]);
      return caption.say("warning", t.notReady, blocker);
    }

    const isAboutOtherBoards = question === "holes" || question === "table";
    caption.say("info", t.working[question], (!isAboutOtherBoards && areaMismatch(puzzle)) || t.solve.patience);
    if (!body.hasChildNodes()) fill(body, [stillBoard(puzzle)]);
    body.setAttribute("aria-busy", "true");
    /** @param {Partial<Command>} command */
    const setCommand = (command) => showCommand({ verb: question, puzzle, ...command });
    const work = async (/** @type {Call} */ call) => {
      const answer = await QUESTIONS[question](call, { ...choices, puzzle, setCommand });
      exhibit = answer.exhibit ?? exhibit;
      caption.say(answer.tone, answer.heading, answer.detail);
      show(answer.content);
    };
    task.run(t.working[question], work, () => {
      caption.say("info", t.stopped, t.unknown);
      show([stillBoard(puzzle)]);
    });
  }

  const whenReplaced = createWatch();
  let whenAsked = createWatch();
  function update() {
    const { puzzle, choices } = store;
    const { question, page, seed } = choices;
    options.update();
    whenReplaced([puzzle], () => fill(body, []));
    whenAsked([puzzle, question, page, seed, OPTIONS[question].map((name) => choices[name]).join()], ask);
  }

  return {
    stage: [caption.element, body, task.element],
    panel: [section(t.solve.ask, h("div", { class: "questions" }, ...buttons)), options.element],
    update,
    close: task.stop,
    exhibit: () => exhibit(),
  };
}
