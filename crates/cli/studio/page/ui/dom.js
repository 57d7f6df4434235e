// Builds elements. Strings always become text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {Child[]} children */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, children = []) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces an element's children. The focus passes to the new child with the same `data-key`.
 * @template {Element} E @param {E} element @param {Child[]} children
 */
export function fill(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const content = document.createDocumentFragment();
  for (const child of children) if (child) content.append(child);
  element.replaceChildren(content);
  const heir = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An SVG document as an image, in which nothing can run. @param {string} text @param {string} alt */
export const picture = (text, alt) =>
  h("img", { class: "drawn", src: `data:image/svg+xml,${encodeURIComponent(text)}`, alt });
