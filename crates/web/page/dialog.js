// The menu, and whatever else is shown over the screen.

import { showActions } from "./buttons.js";
import { byId, fill, html, redraw, setText } from "./dom.js";

/** @import { Send } from "./buttons.js" */

/**
 * @param {Dialog | null} dialog
 * @param {Send} send
 */
export function showDialog(dialog, send) {
  const box = /** @type {HTMLDialogElement} */ (byId("dialog"));
  if (!dialog) return box.close();
  const { title, text, table, field, actions, code } = dialog;
  const input = /** @type {HTMLInputElement} */ (byId(field?.is_long ? "long-field" : "field"));
  for (const id of ["field", "long-field"]) byId(id).hidden = id !== input.id;
  const isNew = !box.open || title !== byId("dialog-title").textContent || byId("invitation").textContent !== (code ?? "");
  setText(byId("dialog-title"), title);
  showInvitation(code, field?.text ?? "");
  fill(byId("dialog-text"), "p", text, setText);
  redraw(byId("dialog-table"), JSON.stringify(table), () =>
    table.map((row, number) => html("tr", {}, ...row.map((cell) => html(number ? "td" : "th", {}, cell)))),
  );
  showActions(byId("dialog-actions"), actions, send, "key");
  byId("form").hidden = !field;
  byId("submit").hidden = !field?.submit;
  setText(byId("field-label"), field?.label ?? "");
  byId("field-label").setAttribute("for", input.id);
  setText(byId("submit"), field?.submit ?? "");
  input.inputMode = field?.takes_digits ? "numeric" : "text";
  box.classList.toggle("cannot-share", !isSecureContext);
  input.readOnly = !field?.submit;
  byId("form").onsubmit = (event) => event.preventDefault();
  byId("submit").onclick = (click) => {
    send({ Submit: input.value }, click);
    if (box.open) input.focus();
  };
  byId("close").onclick = (click) => send("Back", click);
  // A tap beside a long text is meant to put the keyboard away.
  box.onclick = (click) => click.target === box && !(field?.is_long && input.value !== field.text) && send("Back", click);
  box.oncancel = () => send("Back");
  if (!isNew) return;

  if (!box.open) box.showModal();
  input.value = field?.text ?? "";
  if (field && !field.is_long) input.select();
  const first = (/** @type {string} */ kind) => box.querySelector(/** @type {"button"} */ (`#dialog-actions ${kind}`));
  (field ? input : (first(".suggested") ?? first('[aria-disabled="false"]') ?? byId("close"))).focus();
}

/**
 * The server draws the QR code. One that does not come is asked for again at the next change.
 * @param {string | null} code
 * @param {string} link
 */
function showInvitation(code, link) {
  const box = byId("invitation");
  redraw(box, code ?? "", () => {
    if (!code) return [];
    const picture = html("img", { alt: "", src: `qr?link=${encodeURIComponent(link)}` });
    picture.onerror = () => {
      picture.hidden = true;
      delete box.dataset.drawn;
    };
    return [picture, html("b", {}, code)];
  });
}
