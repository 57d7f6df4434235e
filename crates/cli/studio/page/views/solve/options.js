// The options of the question that is asked.

import { WORDS } from "../../app/state.js";
import { store } from "../../app/store.js";
import { t } from "../../text/language.js";
import { checkbox, field, numberInput, section, select } from "../../ui/controls.js";

const LONGEST_SIDE = 40;

/** The choices that each answer depends on. @type {Record<Choices["question"], (keyof Choices)[]>} */
export const OPTIONS = {
  solve: [],
  count: ["distinct"],
  list: ["distinct"],
  sample: [],
  census: ["by", "distinct"],
  why: [],
  best: ["aim"],
  holes: ["exists"],
  table: ["rows", "columns", "exists"],
};

/** @param {keyof Choices} name @param {unknown} value */
const choose = (name, value) => store.choose({ [name]: value, page: 0, enlarged: 0 });

/** @param {"distinct" | "exists"} name */
function createSwitch(name) {
  const { input, element } = checkbox(t.solve[name], (isOn) => choose(name, isOn));
  return { name, element, show: () => (input.checked = store.choices[name]) };
}

/** @param {"by" | "aim"} name @param {string} label @param {Record<string, string>} words */
function createPicker(name, label, words) {
  const picker = select(
    WORDS[name].map((word) => [word, words[word]]),
    { onchange: () => choose(name, picker.value) },
  );
  return { name, element: field(label, picker), show: () => (picker.value = store.choices[name]) };
}

/** @param {"rows" | "columns"} name */
function createSide(name) {
  const input = numberInput({ least: 1, most: LONGEST_SIDE }, (side) => choose(name, side));
  const show = () => input.ariaInvalid !== "true" && (input.value = `${store.choices[name]}`);
  return { name, element: field(t.solve.upTo[name](LONGEST_SIDE), input), show };
}

export function createOptions() {
  const parts = [
    createPicker("by", t.solve.censusBy, t.solve.by),
    createPicker("aim", t.solve.aim, t.solve.aims),
    createSide("rows"),
    createSide("columns"),
    createSwitch("distinct"),
    createSwitch("exists"),
  ];
  const element = section(t.solve.options, ...parts.map((part) => part.element));

  function update() {
    const used = OPTIONS[store.choices.question];
    element.hidden = used.length === 0;
    for (const part of parts) {
      part.element.hidden = !used.includes(part.name);
      part.show();
    }
  }

  return { element, update };
}
