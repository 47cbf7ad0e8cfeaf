// The engine's lines. A mouse shows one by pointing, and plays its first move by a click. A finger shows and hides it.

import { byId, fill, html, redraw, setAttributes } from "./dom.js";

/** @import { Send } from "./buttons.js" */

/**
 * @param {View} view
 * @param {Send} send
 */
export function showBestLines({ best_lines, dialog }, send) {
  const list = byId("best-lines");
  const show = (/** @type {string | null} */ first) => send({ Analysis: { ShowLine: first } });
  list.onpointerdown = list.onpointerenter = ({ pointerType }) => (list.dataset.pointer = pointerType);
  list.onpointerleave = ({ pointerType }) => {
    if (pointerType !== "mouse") return;
    delete list.dataset.pointer;
    if (!dialog && best_lines.some((line) => line.is_shown)) show(null);
  };
  fill(list, "button", best_lines, (button, { moves, verdict, leader, is_shown }) => {
    const [first, ...rest] = moves;
    redraw(button, [verdict, moves].join(), () => [html("span", { class: `verdict ${leader ?? ""}` }, verdict), " ", html("b", {}, first), " ", html("span", {}, rest.join(" "))]);
    setAttributes(button, { "aria-pressed": is_shown });
    // The lines change places under a mouse that is at rest.
    if (list.dataset.pointer === "mouse" && !is_shown && !dialog && button.matches(":hover")) queueMicrotask(() => show(first));
    button.onpointermove = ({ pointerType }) => pointerType === "mouse" && !is_shown && show(first);
    button.onclick = (click) => (click.detail && list.dataset.pointer === "mouse" ? send({ Play: first }, click) : show(is_shown ? null : first));
  });
}
