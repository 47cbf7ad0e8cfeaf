// The list of moves. On the analysis board, each is followed by those that were tried in its place.

import { byId, fill, setAttributes, setText } from "./dom.js";

/** @import { Send } from "./buttons.js" */

/**
 * @param {View} view
 * @param {Send} send
 */
export function showMoves({ moves, moves_shown }, send) {
  const list = byId("moves");
  byId("history").className = moves.length ? "" : "empty";
  for (const [id, to] of Object.entries({ "move-before": moves_shown - 1, "move-after": moves_shown + 1 })) {
    const isThere = to >= 0 && to <= moves.length;
    setAttributes(byId(id), { "aria-disabled": !isThere });
    byId(id).onclick = (click) => isThere && send({ GoTo: to }, click);
  }
  const entries = moves.flatMap((move, before) => [move.cell, ...move.others].map((cell) => ({ ...move, cell, before, isOther: cell !== move.cell })));
  fill(list, "button", entries, (button, { cell, mark, before, has_comment, isOther }) => {
    setText(button, isOther ? `(${before + 1}. ${cell})` : `${before + 1}. ${cell}`);
    setAttributes(button, {
      class: isOther ? "other" : before < moves_shown ? mark : null,
      "aria-current": !isOther && before + 1 === moves_shown,
      "aria-describedby": !isOther && has_comment ? "has-comment" : null,
      tabindex: before === Math.max(moves_shown - 1, 0) ? 0 : -1,
    });
    button.onclick = (click) => send(isOther ? { Analysis: { Branch: [before, cell] } } : { GoTo: before + 1 }, click);
  });
  const shown = /** @type {HTMLElement | null} */ (list.querySelector('[aria-current="true"]'));
  // News from the engine must not undo a person's own scrolling.
  const place = `${moves_shown} ${entries.length} ${shown?.offsetLeft} ${list.clientWidth}`;
  const isPointedAt = list.matches(":hover") && matchMedia("(hover: hover)").matches;
  if (shown && place !== list.dataset.place && !isPointedAt) list.scrollTo(shown.offsetLeft - list.clientWidth / 2, shown.offsetTop - list.clientHeight / 2);
  list.dataset.place = place;
}
