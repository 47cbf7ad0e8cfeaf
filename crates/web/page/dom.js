// Small helpers for the page. Text only ever goes in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Changes text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null>} attributes null removes one
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * A mark as pen strokes in a square of side 100.
 * @param {Mark} mark
 */
export function strokes(mark) {
  const paths = mark === "X" ? ["M26 26L74 74", "M74 26L26 74"] : ["M50 24a26 26 0 1 0 .01 0"];
  const drawn = paths.map((d) => svg("path", { d, pathLength: 1 }));
  return svg("svg", { viewBox: "0 0 100 100", class: `mark ${mark}`, "aria-hidden": "true" }, ...drawn);
}

/**
 * Gives a parent one child for each item. Children are reused, so the focus stays where it is.
 * @template T
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(child: HTMLElement, item: T, index: number) => void} update
 */
export function fill(parent, tag, items, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(document.createElement(tag));
  items.forEach((item, index) => update(/** @type {HTMLElement} */ (parent.children[index]), item, index));
}

/**
 * Replaces an element's children only when `key` changes, so that animations run once.
 * @param {HTMLElement} element
 * @param {string} key
 * @param {() => (Node | string)[]} make
 */
export function redraw(element, key, make) {
  if (element.dataset.drawn === key) return;
  element.dataset.drawn = key;
  element.replaceChildren(...make());
}

/** @param {EventTarget | null} target */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
