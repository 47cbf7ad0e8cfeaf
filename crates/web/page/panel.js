// What stands beside the board: the score, the status, the coach, the moves and the buttons.

import { showActions } from "./buttons.js";
import { byId, fill, html, redraw, setText, strokes } from "./dom.js";
import { showMoves } from "./moves.js";

/** @import { Send } from "./buttons.js" */
/** The cell that a first touch has picked, what to do next, and the label of a button that does it. @typedef {{square: Square, words: string[]}} Aim */

/**
 * @param {View} view
 * @param {Aim | undefined} aimed
 * @param {Send} send
 */
export function showPanel(view, aimed, send) {
  for (const id of /** @type {const} */ (["title", "status", "evaluation", "coach"])) setText(byId(id), view[id]);
  setText(byId("detail"), aimed ? `${aimed.words[0]} ${aimed.square.note}` : view.detail);
  setText(byId("report"), `${view.report} ${view.board.spoken_lines}`);
  setText(byId("presence"), view.presence?.text ?? "");
  byId("presence").classList.toggle("there", Boolean(view.presence?.is_there));
  byId("thinking").hidden = !view.is_thinking;
  byId("game").className = [view.score.length || view.graph ? "scoring" : "", view.graph ? "reviewing" : "", view.cue === "Win" ? "won" : "", view.screen].join(" ");
  const mark = view.status_mark;
  redraw(byId("turn"), mark ?? "", () => (mark ? [strokes(mark)] : []));
  fill(byId("score"), "p", view.score, (tally, { name, mark, count }) => {
    tally.className = `${mark ?? ""} ${mark && mark === view.status_mark ? "on" : ""}`;
    const side = mark ? [strokes(mark), html("span", { class: "unseen" }, `${mark} `)] : [];
    redraw(tally, [name, mark, count].join(), () => [...side, html("span", { class: "name" }, name), " ", html("b", {}, String(count))]);
  });
  showActions(byId("actions"), aimed ? confirming(view.actions, aimed) : view.actions, send, "icon");
  showMoves(view, send);
  offerToReadOn();
}

/** Phones show no scroll bar, so a button says when the coach's text goes on. */
function offerToReadOn() {
  const [talk, button] = [byId("talk"), byId("read-on")];
  const update = () => (button.hidden = talk.scrollTop + talk.clientHeight > talk.scrollHeight - 8);
  if (talk.dataset.read !== talk.textContent) talk.scrollTop = 0;
  talk.dataset.read = talk.textContent;
  button.onclick = () => talk.scrollBy({ top: talk.clientHeight - 32, behavior: "smooth" });
  talk.onscroll = update;
  update();
}

/**
 * A second touch can miss too, so a large button plays the aimed cell as well.
 * @param {Action[]} actions
 * @param {Aim} aimed
 */
function confirming(actions, { square, words }) {
  const play = { label: words[1], command: { Play: square.cell }, is_enabled: true, is_suggested: true };
  return actions.map((action, place) => (place === 2 ? { ...action, ...play } : action));
}
