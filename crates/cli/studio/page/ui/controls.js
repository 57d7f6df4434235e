// Buttons, fields and the other small parts that views are made of.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Attributes} from "./dom.js" */
/** @import {IconName} from "./icons.js" */

/** @param {string} label @param {() => unknown} action @param {Attributes & {icon?: IconName}} options */
export function button(label, action, { icon: name, ...attributes } = {}) {
  const onclick = () => action();
  return h("button", { type: "button", onclick, ...attributes }, name && icon(name), h("span", {}, label));
}

/** @param {IconName} name @param {string} label @param {() => unknown} action @param {Attributes} attributes */
export function iconButton(name, label, action, attributes = {}) {
  const onclick = () => action();
  return h(
    "button",
    { type: "button", class: "plain square", title: label, "aria-label": label, onclick, ...attributes },
    icon(name),
  );
}

let groups = 0;

/**
 * Radio buttons drawn as one bar.
 * @template {string} Value
 * @param {string} label @param {Record<Value, string>} options @param {NoInfer<Value>} first @param {(value: Value) => void} [onChange]
 */
export function choice(label, options, first, onChange) {
  const name = `choice-${++groups}`;
  const values = /** @type {Value[]} */ (Object.keys(options));
  const inputs = values.map((value) =>
    h("input", { type: "radio", name, checked: value === first, onchange: () => onChange?.(value) }),
  );
  const labels = values.map((value, n) => h("label", {}, inputs[n], h("span", {}, options[value])));
  return {
    element: h("div", { class: "choice", role: "radiogroup", "aria-label": label }, ...labels),
    get value() {
      return values[inputs.findIndex((input) => input.checked)];
    },
    set value(value) {
      inputs[values.indexOf(value)].checked = true;
    },
  };
}

/** @param {[string, string][]} options values and their labels @param {Attributes} attributes */
export const select = (options, attributes) =>
  h("select", attributes, ...options.map(([value, label]) => h("option", { value }, label)));

/** The whole number that was typed, perhaps in full-width signs, or null. @param {string} text */
export function wholeNumber(text) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  return /^[-+]?\d{1,15}$/.test(plain) ? Number(plain) : null;
}

/**
 * A box for a whole number. Anything else is marked, and changes nothing. A number box would drop letters in silence.
 * @param {{least?: number, most?: number}} limits @param {(number: number) => void} onChange @param {Attributes} attributes
 */
export function numberInput({ least = -Infinity, most = Infinity }, onChange, attributes = {}) {
  const input = h("input", { class: "number", inputmode: least >= 0 && "numeric", autocomplete: "off", ...attributes });
  input.addEventListener("change", () => {
    const number = wholeNumber(input.value);
    const isRight = number !== null && least <= number && number <= most;
    input.ariaInvalid = String(!isRight);
    if (isRight) onChange(number);
  });
  return input;
}

/** @param {string} label @param {(checked: boolean) => void} onChange */
export function checkbox(label, onChange) {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => onChange(input.checked));
  return { input, element: h("label", { class: "check" }, input, label) };
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h(control.matches("input, select") ? "label" : "div", { class: "field" }, h("span", {}, label), control);

/** @param {string} heading @param {Child[]} children */
export const section = (heading, ...children) => h("section", {}, h("h2", {}, heading), ...children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** The line above a board that says how things stand. Screen readers read out its changes. */
export function createCaption() {
  const element = h("div", { class: "caption", role: "status" });
  return {
    element,
    /** @param {"good" | "warning" | "info"} tone @param {string} heading @param {string} [detail] */
    say(tone, heading, detail) {
      element.dataset.tone = tone;
      fill(element, [icon(tone), h("div", {}, h("strong", {}, heading), detail && h("p", {}, detail))]);
    },
  };
}
