// Everything but the board: the status, the score, the buttons and the moves.

import { byId, fill, redraw, setAttributes, setText, strokes } from "./dom.js";

/**
 * @param {View} view
 * @param {(command: Command) => void} send
 */
export function showPanel(view, send) {
  document.body.className = view.welcome ? "welcome" : "playing";
  document.body.classList.toggle("coaching", Boolean(view.coach));
  document.body.classList.toggle("scoring", view.score.length > 0);
  redraw(byId("logo"), "XO", () => [strokes("X"), strokes("O")]);
  const isNews = view.notice !== byId("notice").textContent;
  showStatus(view);
  if (view.welcome) {
    showChoices("openings", view.welcome.openings, send);
    showChoices("games", view.welcome.games, send);
    showChoices("opponents", view.welcome.opponents, send);
  }
  fill(byId("actions"), "button", view.actions, (button, action) => {
    setText(button, action.label);
    setAttributes(button, {
      class: action.is_suggested ? "suggested" : null,
      title: `Key: ${action.key.toUpperCase()}`,
      "aria-disabled": !action.is_enabled,
      "aria-pressed": action.is_on,
    });
    button.onclick = () => action.is_enabled && send(action.command);
  });
  fill(byId("moves"), "button", view.moves, (button, cell, index) => {
    setText(button, `${index + 1}. ${cell}`);
    const isShown = index + 1 === view.moves_shown;
    setAttributes(button, { class: index < view.moves_shown ? "XO"[index % 2] : null, "aria-current": isShown });
    button.onclick = () => send({ GoTo: index + 1 });
    if (isShown) byId("moves").scrollTop = button.offsetTop - byId("moves").clientHeight / 2;
  });
  fill(byId("rules"), "p", view.rules, setText);
  if (view.notice && isNews) byId("notice").scrollIntoView({ block: "nearest" });
}

/** @param {View} view */
function showStatus(view) {
  for (const id of /** @type {const} */ (["title", "status", "evaluation", "coach", "notice"])) {
    setText(byId(id), view[id]);
  }
  setText(byId("detail"), view.welcome ? "" : view.detail);
  setText(byId("report"), view.report);
  byId("thinking").hidden = !view.is_thinking;
  const mark = view.welcome ? null : view.status_mark;
  redraw(byId("turn"), mark ?? "", () => (mark ? [strokes(mark)] : []));
  fill(byId("score"), "p", view.score, (tally, { name, mark, count }) => {
    tally.className = mark ?? "";
    fill(tally, "span", [String(count), mark ? `${name} (${mark})` : name], setText);
  });
}

/**
 * @param {string} id
 * @param {Choice[]} choices
 * @param {(command: Command) => void} send
 */
function showChoices(id, choices, send) {
  const startsGame = id === "openings";
  fill(byId(id), "button", choices, (button, choice) => {
    setText(button, choice.label);
    setAttributes(button, {
      class: startsGame && choice.is_chosen ? "suggested" : null,
      title: choice.about,
      "aria-disabled": !choice.is_enabled,
      "aria-pressed": startsGame ? null : choice.is_chosen,
    });
    button.onclick = () => send(choice.command);
    if (choice.is_chosen && !startsGame) setText(byId(`about-${id}`), choice.about);
  });
}
