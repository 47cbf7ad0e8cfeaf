// What only a browser can do for the session: files, the share sheet and the clipboard.

import { byId } from "./dom.js";

/** Gives the session some news. @typedef {(news: "linkWasCopied" | "fileIsNotText") => void} Tell */

/**
 * @param {Effect} effect
 * @param {(command: Command) => void} send
 * @param {Tell} tell
 * @param {import("./installing.js").Installer} installer
 */
export async function carryOut(effect, send, tell, installer) {
  if (effect === "PickFile") pickFile(send, tell);
  else if (effect === "Install") installer.prompt();
  else if ("CarryOver" in effect) installer.carryOver(effect.CarryOver);
  else if ("SaveFile" in effect) download(effect.SaveFile);
  else if (await share(effect.Share)) tell("linkWasCopied");
}

/**
 * @param {(command: Command) => void} send
 * @param {Tell} tell
 */
function pickFile(send, tell) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await openFile(file, send, tell);
    picker.value = "";
  };
  picker.click();
}

/**
 * Reads UTF-8, or UTF-16 with a byte-order mark; and of a huge file, just enough to have it refused.
 * @param {File} file
 * @param {(command: Command) => void} send
 * @param {Tell} tell
 */
export async function openFile(file, send, tell) {
  const bytes = new Uint8Array(await file.slice(0, 2 * wasm_bindgen.WebSession.maxFileBytes() + 4).arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: bytes.length < file.size });
  } catch {
    return tell("fileIsNotText");
  }
  send({ OpenText: text });
}

/** @param {TextFile} file */
function download({ file_name, text }) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = file_name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * A phone shares a link, and anything else copies it. Says whether it was copied; if neither works,
 * the link is on show anyway.
 * @param {string} link
 */
async function share(link) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share(link.startsWith("http") ? { url: link } : { text: link });
      return false;
    }
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    return false;
  }
}
