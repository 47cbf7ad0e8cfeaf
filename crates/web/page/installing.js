// Installing the site, and asking the browser to keep its storage.

import { showActions } from "./buttons.js";
import { byId, html } from "./dom.js";
import { addressOf, unpack } from "./parts.js";

/** @import { Send } from "./buttons.js" */
/** @import { BrowserStorage } from "./storage.js" */

export const IS_SITE = Boolean(addressOf("manifest"));
/** Only Apple's browsers have this. It is true in an installed app. */
const STANDALONE = /** @type {{standalone?: boolean}} */ (navigator).standalone;
const IS_IPHONES_BROWSER = STANDALONE === false && navigator.maxTouchPoints > 0;
const CARRIED = "#shelf=";
/** Safari takes addresses of about 80,000 letters. */
const LONGEST_CARRIED = 60_000;

// An iPhone starts the app from the address that was on show, if the manifest names none.
const MANIFEST = addressOf(IS_IPHONES_BROWSER ? "manifest-from-here" : "manifest");
if (MANIFEST) document.head.append(html("link", { rel: "manifest", href: MANIFEST }));

/** It may come before the wasm does. @type {Promise<Event>} */
const FIRST_PROMPT = new Promise((take) => addEventListener("beforeinstallprompt", take));
// We make the offer, at a better time than the browser would.
addEventListener("beforeinstallprompt", (event) => event.preventDefault());

export class Installer {
  /** @type {(Event & {prompt?: () => void}) | undefined} */
  #prompt;
  #isOffering = false;
  #hasAskedToKeep = false;
  /** The app is started with the same address every time. */
  #carried = location.hash.startsWith(CARRIED) ? location.hash.slice(CARRIED.length) : "";

  /**
   * @param {BrowserStorage} storage
   * @param {(keeping: Keeping) => void} onChange
   */
  constructor(storage, onChange) {
    this.storage = storage;
    this.onChange = onChange;
    this.#stopCarrying();
    const keep = (/** @type {Event} */ prompt) => {
      this.#prompt = prompt;
      this.#report();
    };
    FIRST_PROMPT.then(keep);
    addEventListener("beforeinstallprompt", keep);
    addEventListener("appinstalled", () => this.#askToKeep());
    if (matchMedia("(display-mode: standalone)").matches) this.#askToKeep();
    else this.#report();
  }

  async #report() {
    const isSafe = (await navigator.storage?.persisted?.().catch(() => false)) || STANDALONE;
    const byHand = IS_SITE && isSecureContext && IS_IPHONES_BROWSER ? "FromShareSheet" : null;
    this.onChange({ is_at_risk: !isSafe, installation: this.#prompt ? "ByPrompt" : byHand });
  }

  async #askToKeep() {
    this.#hasAskedToKeep = true;
    await navigator.storage?.persist?.().catch(() => false);
    this.#report();
  }

  /**
   * Firefox puts the question of storage to the person, so it too waits for the end of a game.
   * @param {View} view
   * @param {Send} send
   */
  show({ screen, is_over, install, dialog }, send) {
    const isAfterGame = screen === "Play" && is_over;
    if (isAfterGame && !this.#hasAskedToKeep) this.#askToKeep();
    if (!isAfterGame) this.#isOffering = false;
    else if (install && !this.storage.read("install-offered")) this.#isOffering = this.storage.write("install-offered", "yes");
    showActions(byId("offer"), install && this.#isOffering ? [install] : [], send, "icon");
    showActions(byId("list-offer"), install ? [install] : [], send, "icon");
    if (!dialog) this.#stopCarrying();
  }

  prompt() {
    this.#prompt?.prompt?.();
    this.#prompt = undefined;
    this.#report();
  }

  /** @param {string} shelf */
  async carryOver(shelf) {
    const packed = await new Response(new Blob([shelf]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    if (packed.byteLength > (LONGEST_CARRIED * 3) / 4) return;
    history.replaceState(history.state, "", CARRIED + btoa(String.fromCharCode(...new Uint8Array(packed))));
  }

  #stopCarrying() {
    if (location.hash.startsWith(CARRIED)) history.replaceState(history.state, "", location.href.split("#")[0]);
  }

  /** The shelf that came with an installed app, at its first start. */
  async takeCarried() {
    if (!STANDALONE || !this.#carried || this.storage.read("carried-over")) return undefined;
    const shelf = await unpack(`data:;base64,${this.#carried}`).catch(() => undefined);
    this.storage.write("carried-over", "yes");
    return shelf && new TextDecoder().decode(shelf);
  }
}
