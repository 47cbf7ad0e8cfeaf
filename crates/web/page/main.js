// Starts the page, and passes commands in and views out. It knows no rule of the game.

import { showBestLines } from "./best-lines.js";
import { BoardView } from "./board.js";
import { Cues } from "./cues.js";
import { showDialog } from "./dialog.js";
import { byId, isField, setText, strokes } from "./dom.js";
import { carryOut, openFile } from "./effects.js";
import { showGraph } from "./graph.js";
import { showHome, showList } from "./home.js";
import { IS_SITE, Installer } from "./installing.js";
import { showPanel } from "./panel.js";
import { addressOf, load } from "./parts.js";
import { showSearch } from "./search.js";
import { Server, newSecret, pageAddress } from "./server.js";
import { BrowserStorage } from "./storage.js";
import { Thinking } from "./thinking.js";
import { Trail } from "./trail.js";
import { Updates } from "./updates.js";

/** @import { Send } from "./buttons.js" */
/** @import { Tell } from "./effects.js" */

const SCREENS = ["home", "list", "game", "search"];
/** The part of the page for each screen that has no board. @type {Partial<Record<ScreenName, string>>} */
const PARTS = { Home: "home", Games: "list", Stepper: "search" };

class Page {
  #tab = new BrowserStorage("sessionStorage");
  #storage = new BrowserStorage("localStorage");
  #cues = new Cues();
  #screen = "";
  #language = "";

  /** @type {Send} */
  #send = (command, click) => {
    const text = JSON.stringify(command);
    // A button that is pressed by a key has no count of clicks.
    if (click?.detail && !this.session.admitTap(text, click.timeStamp, click.clientX, click.clientY)) return;
    const effect = this.session.apply(text);
    this.#refresh();
    if (command === "Rematch" || (typeof command === "object" && "Challenge" in command)) this.#placeFocus();
    if (effect) carryOut(JSON.parse(effect), this.#send, this.#tell, this.#installer);
  };

  #board = new BoardView(this.#send, (cursor) => this.session.settle(cursor), () => this.#refresh());
  #trail = new Trail(() => this.#send("Back"), (address) => this.#send({ OpenLink: address }));
  #server = new Server((news) => {
    this.session.hearServer(news, performance.now());
    this.#refresh();
  });
  #updates = new Updates(() => this.session.isAtRest());
  #installer = new Installer(this.#storage, (keeping) => {
    this.session.setKeeping(JSON.stringify(keeping));
    if (this.#screen) this.#refresh();
  });

  constructor() {
    const seed = crypto.getRandomValues(new BigUint64Array(1))[0];
    this.session = new wasm_bindgen.WebSession(this.#storage, seed, pageAddress(), [...navigator.languages], newSecret());
    const bookmark = this.#tab.read("game");
    if (bookmark) this.session.returnTo(bookmark);
    this.thinking = new Thinking(
      this.#thenRefresh((answer) => this.session.answer(answer, performance.now())),
      this.#thenRefresh((why) => this.session.fail(why)),
    );
  }

  async start() {
    const [carried] = await Promise.all([this.#installer.takeCarried(), this.#learn()]);
    this.#listen();
    byId("logo").append(strokes("X"), strokes("O"));
    byId("loading").remove();
    if (carried) this.#send({ OpenText: carried });
    else if (!this.#trail.followLink()) this.#refresh();
    // One thing at a time, as the connection may be slow.
    await load("thinker").catch(() => {});
    if (IS_SITE) this.#updates.start();
  }

  /** Says whether a language was fetched. Until it is, English stands in. */
  async #learn() {
    const code = this.session.languageToLearn();
    const messages = code && (await load(code).catch(() => undefined));
    if (messages) wasm_bindgen.WebSession.learn(code, new TextDecoder().decode(messages));
    return Boolean(messages);
  }

  #listen() {
    // A phone's own keyboard comes up only for a field.
    addEventListener("keydown", ({ target }) => isField(target) || document.body.classList.add("keyed"));
    addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    addEventListener("focus", () => this.#send("Refresh"));
    addEventListener("storage", () => this.#screen === "game" || this.#send("Refresh"));
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!isField(target)) this.#send({ OpenLink: clipboardData?.getData("text") ?? "" });
    });
    document.addEventListener("visibilitychange", () => this.#refresh());
    addEventListener("resize", () => this.#refresh());
    byId("graph").onclick = (click) => {
      const { left, width } = byId("graph").children[0].getBoundingClientRect();
      this.#send({ GoTo: this.session.graphPoint((click.clientX - left) / width) }, click);
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) openFile(file, this.#send, this.#tell);
    });
  }

  /** @type {Tell} */
  #tell = (news) => {
    this.session[news]();
    this.#refresh();
  };

  /**
   * @param {(text: string) => void} change
   * @returns {(text: string) => void}
   */
  #thenRefresh(change) {
    return (text) => {
      change(text);
      this.#refresh();
    };
  }

  #refresh() {
    const view = /** @type {View} */ (JSON.parse(this.session.view()));
    const screen = PARTS[view.screen] ?? "game";
    const isNewScreen = screen !== this.#screen;
    this.#screen = screen;
    const language = this.session.languageToLearn() ? "en" : view.language;
    if (language !== view.language) this.#learn().then((isLearnt) => isLearnt && this.#refresh());
    if (language !== this.#language) this.#speak(language);
    SCREENS.forEach((id) => (byId(id).hidden = id !== screen));
    if (view.home) showHome(view, view.home, this.#send);
    else if (screen === "list") showList(view, this.#send);
    else if (screen === "search") showSearch(view, this.#send);
    else {
      showGraph(view);
      showBestLines(view, this.#send);
      this.#board.show(view);
      const square = this.#board.aimed;
      showPanel(view, square && { square, words: this.session.aiming(square.cell) }, this.#send);
    }
    showDialog(view.dialog, this.#send);
    this.#showNotice(view.notice, view.dialog ? "dialog" : screen);
    this.#cues.show(view);
    this.#installer.show(view, this.#send);
    if (isNewScreen) scrollTo(0, 0);
    if (!view.dialog && (isNewScreen || !(/** @type {HTMLElement | null} */ (document.activeElement)?.offsetParent))) this.#placeFocus();

    this.#tab.write("game", this.session.bookmark());
    this.#trail.show(screen !== "home" || Boolean(view.dialog));
    const rests = document.hidden && this.session.jobMayRest();
    this.thinking.want(rests ? undefined : this.session.job(), this.session.jobIsMove());
    this.#server.want(this.session.call());
    this.#updates.takeIfSafe();
  }

  /** @param {string} language */
  #speak(language) {
    const labels = JSON.parse(this.session.labels());
    this.#language = document.documentElement.lang = language;
    for (const part of document.querySelectorAll("[data-text]")) setText(part, labels[part.getAttribute("data-text") ?? ""]);
    for (const part of document.querySelectorAll("[data-label]")) part.setAttribute("aria-label", labels[part.getAttribute("data-label") ?? ""]);
  }

  /**
   * @param {string} notice
   * @param {string} place
   */
  #showNotice(notice, place) {
    for (const id of [...SCREENS, "dialog"]) {
      const card = byId(`${id}-notice`);
      const isNews = id === place && notice && notice !== card.textContent;
      setText(card, id === place ? notice : "");
      if (isNews) card.scrollIntoView({ block: "nearest" });
    }
  }

  /** For when the button that had the focus has gone. */
  #placeFocus() {
    if (this.#screen === "game") this.#board.focus();
    else byId(this.#screen).querySelector(/** @type {"button"} */ (this.#screen === "list" ? "button" : "button.suggested"))?.focus({ preventScroll: true });
  }

  /**
   * Says whether the key was used.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    if (key === "Escape") {
      if (!repeat) this.#send("Back");
      return true;
    }
    if (isField(target)) return false;
    // A held Enter would go on to press whatever takes the button's place.
    if (repeat && key === "Enter") return true;
    if ((ctrlKey || metaKey) && !altKey && /^[yz]$/i.test(key) && this.#screen === "game") {
      this.#send(shiftKey || key === "y" ? "Redo" : "Undo");
      return true;
    }
    // Many keyboards need AltGr or Option for a bracket, which browsers report as Alt, or Ctrl and Alt.
    const isTyped = (altKey || event.getModifierState("AltGraph")) && /^[^a-z0-9]$/i.test(key);
    if (metaKey || ((ctrlKey || altKey) && !isTyped)) return false;
    if (this.#screen === "game" && !byId("dialog").hasAttribute("open") && this.#board.steer(key)) return true;

    // A presenter's clicker sends these.
    const step = this.#screen === "search" && { ArrowLeft: "[", PageUp: "[", ArrowRight: "]", PageDown: "]" }[key];
    const command = this.session.commandForKey(step || key, repeat);
    if (command) this.#send(JSON.parse(command));
    return Boolean(command);
  }
}

let apology = "too-old";
try {
  const likely = navigator.language.split("-")[0];
  if (addressOf(likely)) load(likely);
  const wasm = await load("session").catch((error) => {
    if (IS_SITE && window.DecompressionStream) apology = "not-loaded";
    throw error;
  });
  await wasm_bindgen({ module_or_path: wasm });
  await new Page().start();
} catch (error) {
  byId(apology).append(String(error));
  byId(apology).hidden = false;
}
