// Buttons for the view's actions.

import { fill, html, redraw, setAttributes, svg } from "./dom.js";

/** Asks for a command. A click passes its event, so that half of a double tap can be told. @typedef {(command: Command, click?: MouseEvent) => void} Send */

/** Strokes in a square of side 24, by the name of the command. @type {Record<string, string>} */
const ICONS = {
  Home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  Undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  Redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  Hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  Menu: "M4 7h16M4 12h16M4 17h16",
  Rematch: "M20 12a8 8 0 1 1-3-6.2M20 3v5h-5",
  Retry: "M4 12a8 8 0 1 0 3-6.2M4 3v5h5",
  Review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  Pause: "M8 5v14M16 5v14",
  PlayOn: "M7 4l13 8-13 8z",
  Play: "M4 13l5 5L20 7",
  Send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  PasteLink: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  Challenge: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.3L12 17l-5.7 3.2 1.5-6.3L3 9.6 9.3 9z",
  Next: "M4 12h16M14 6l6 6-6 6",
  Step: "M9 5l7 7-7 7",
  StepBack: "M15 5l-7 7 7 7",
  Skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
  Back: "M6 6l12 12M18 6L6 18",
  ShowWhy: "M7 4l13 8-13 8z",
  NextMoment: "M5 4l11 8-11 8zM19 4v16",
  Learn: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
  Puzzle: "M12 20V4M6 10l6-6 6 6",
  Puzzles: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
  MyGames: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  Scores: "M5 20v-7M12 20V4M19 20V9",
  Export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  Install: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M12 8v7M9.5 12.5L12 15l2.5-2.5",
  Resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  Invitation: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M19 7v6M16 10h6",
  InvitationToWatch: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M19 7v6M16 10h6",
  Join: "M9 4L7 20M17 4l-2 16M4 9h17M3 15h17",
  Rules: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20v.01",
  ToggleEngine: "M12 3v8M7.5 6a8 8 0 1 0 9 0",
  SetUp: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  NextBrush: "M3 8l7 8M10 8l-7 8M17.5 8a4 4 0 1 0 .01 0",
  Clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  Finish: "M4 13l5 5L20 7",
  PickFile: "M12 4v11M8 11l4 4 4-4M5 13v7h14v-7",
};

/**
 * @param {Command} command
 * @returns {string}
 */
function nameOf(command) {
  const [name, detail] = typeof command === "string" ? [command] : Object.entries(command)[0];
  return ["Show", "Minimax", "Analysis", "Edit"].includes(name) && typeof detail === "string" ? detail : name;
}

/** @param {Command} command */
function icon(command) {
  const d = ICONS[nameOf(command)];
  return d ? [svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, svg("path", { d }))] : [];
}

/**
 * A disabled button stays focusable, so that the focus is never dropped.
 * @param {HTMLElement} parent
 * @param {Action[]} actions
 * @param {Send} send
 * @param {"icon" | "key" | "plain"} look what stands beside each label
 */
export function showActions(parent, actions, send, look) {
  fill(parent, "button", actions, (button, action) => {
    const key = action.key.toUpperCase();
    redraw(button, [action.label, action.about, key].join(), () => [
      ...(look === "icon" ? icon(action.command) : []),
      html("span", {}, action.label, ...(action.about ? [html("small", { "aria-hidden": "true" }, action.about)] : [])),
      ...(look === "key" ? [html("kbd", { "aria-hidden": "true" }, key)] : []),
    ]);
    setAttributes(button, {
      type: "button",
      "data-command": nameOf(action.command),
      class: action.is_suggested ? "suggested" : null,
      "aria-description": action.about || null,
      "aria-keyshortcuts": key,
      "aria-disabled": !action.is_enabled,
      "aria-pressed": action.is_on,
    });
    button.onclick = (click) => action.is_enabled && send(action.command, click);
  });
}
