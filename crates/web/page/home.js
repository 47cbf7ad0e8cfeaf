// The home screen, and the list of the shelf's games.

import { showActions } from "./buttons.js";
import { byId, fill, html, redraw, setAttributes, setText } from "./dom.js";
import { drawPicture } from "./picture.js";

/** @import { Send } from "./buttons.js" */

/**
 * @param {View} view
 * @param {Home} home
 * @param {Send} send
 */
export function showHome(view, home, send) {
  byId("continuing").hidden = view.cards.length === 0;
  byId("unfinished").classList.toggle("crowded", view.cards.length > 1);
  setText(byId("about-unfinished"), view.detail);
  fill(byId("unfinished"), "button", view.cards, (button, card) => showCard(button, card, send));
  for (const id of /** @type {const} */ (["games", "levels", "starters"])) {
    setText(byId(`${id}-heading`), home[id].heading);
    setText(byId(`about-${id}`), home[id].about);
    fill(byId(id), "button", home[id].choices, (button, { label, picture, command, is_chosen }) => {
      redraw(button, JSON.stringify([command, label]), () => [...(picture ? [drawPicture(picture)] : []), html("span", {}, label)]);
      setAttributes(button, { "aria-pressed": is_chosen });
      button.onclick = (click) => send(command, click);
    });
  }
  byId("language").onclick = (click) => send({ Show: "Language" }, click);
  showActions(byId("play"), home.join ? [home.play, home.join] : [home.play], send, "plain");
  showActions(byId("doors"), view.actions, send, "icon");
}

/**
 * @param {View} view
 * @param {Send} send
 */
export function showList(view, send) {
  setText(byId("list-title"), view.title);
  setText(byId("about-list"), view.detail);
  setText(byId("list-advice"), view.coach);
  showActions(byId("list-actions"), view.actions, send, "icon");
  showActions(byId("older"), view.menu, send, "plain");
  fill(byId("kept"), "li", view.cards, (item, card) => {
    fill(item, "button", [card, card], (button, _, isOptions) => {
      if (!isOptions) return showCard(button, card, send);
      setText(button, "⋯");
      setAttributes(button, { class: "options", "aria-label": card.options_label });
      button.onclick = (click) => send(card.options, click);
    });
  });
}

/**
 * @param {HTMLElement} button
 * @param {Card} card
 * @param {Send} send
 */
function showCard(button, card, send) {
  const { title, players, state, length, age, picture } = card;
  button.className = "game-card";
  redraw(button, JSON.stringify(card), () => [
    drawPicture(picture),
    html("span", {}, html("b", {}, title), html("small", {}, players), html("small", { class: "facts" }, ...[state, length, age].map((fact) => html("span", {}, fact)))),
  ]);
  button.onclick = (click) => send(card.open, click);
}
