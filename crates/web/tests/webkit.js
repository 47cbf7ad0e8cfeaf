// As much of Playwright's interface as the tests use, over WebKitGTK's WebDriver. Playwright itself drives
// only its own build of WebKit. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./host.js";

const KEYS = { Tab: "\ue004", Enter: "\ue007", Shift: "\ue008", Control: "\ue009", Escape: "\ue00c", Space: " ", ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };
let patienceMs = 60_000;

async function eventually(what, attempt) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** Runs in the page. */
function find({ css = "*", name, text, label, visible, index }) {
  const isShown = (one) => one.getClientRects().length > 0 && getComputedStyle(one).visibility === "visible";
  const words = (node) => (node.nodeType === Node.TEXT_NODE ? node.data : node.ariaHidden === "true" ? "" : [...node.childNodes].map(words).join(""));
  const hasText = (one) => new RegExp(text, "i").test(one.textContent);
  const isNamed = (one) => isShown(one) && (one.ariaLabel ?? words(one).trim()) === name && (one.closest("dialog") || !document.querySelector("dialog[open]"));
  const all = [...document.body.parentNode.querySelectorAll(css.replaceAll(":visible", ""))]
    .filter((one) => !(visible || css.includes(":visible")) || isShown(one))
    .filter((one) => !name || isNamed(one))
    .filter((one) => !text || (hasText(one) && ![...one.children].some(hasText)))
    .filter((one) => !label || one.labels?.[0]?.textContent === label);
  return index === undefined ? all : all.slice(index, index + 1);
}

class Locator {
  constructor(page, query) {
    Object.assign(this, { page, query });
  }

  filter = (more) => new Locator(this.page, { ...this.query, ...more });
  nth = (index) => this.filter({ index });
  first = () => this.nth(0);
  evaluateAll = (use, argument) => this.page.evaluate(`([query, argument]) => (${use})((${find})(query), argument)`, [this.query, argument]);
  count = () => this.evaluateAll((all) => all.length);
  allTextContents = () => this.evaluateAll((all) => all.map((one) => one.textContent));
  isVisible = async () => (await this.filter({ visible: true }).count()) > 0;
  waitFor = ({ state } = {}) => eventually(JSON.stringify(this.query), async () => (await this.isVisible()) !== (state === "detached"));
  innerText = () => this.evaluate((one) => one.innerText.trim());
  inputValue = () => this.evaluate((one) => one.value);
  getAttribute = (name) => this.evaluate((one, name) => one.getAttribute(name), name);
  boundingBox = () => this.evaluate((one) => one.getBoundingClientRect().toJSON());
  focus = () => this.evaluate((one) => one.focus());
  fill = (text) => this.evaluate((one, text) => (one.value = text), text);
  dispatchEvent = (type, details) => this.evaluate((one, [type, details]) => one.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...details })), [type, details]);
  dblclick = () => this.click({ clickCount: 2 });

  async evaluate(use, argument) {
    await eventually(JSON.stringify(this.query), this.count);
    return this.evaluateAll(`([one], argument) => (${use})(one, argument)`, argument);
  }

  async click({ position, clickCount = 1, force } = {}) {
    await eventually(JSON.stringify(this.query), async () => (await this.isVisible()) && (force || (await this.getAttribute("aria-disabled")) !== "true"));
    await this.evaluate((one) => Promise.allSettled(one.closest("dialog")?.getAnimations().map((slide) => slide.finished) ?? []).then(() => one.scrollIntoView({ block: "nearest" })));
    const { x, y, width, height } = await this.boundingBox();
    const move = { type: "pointerMove", x: Math.round(x + (position?.x ?? width / 2)), y: Math.round(y + (position?.y ?? height / 2)) };
    const presses = Array(clickCount).fill(["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })));
    await this.page.act("pointer", [move, ...presses.flat()]);
  }
}

class Page {
  constructor(context, handle) {
    Object.assign(this, { context: () => context, ask: (path, body) => context.askIn(handle, path, body) });
  }

  goto = (url) => this.ask("url", { url });
  reload = () => this.ask("refresh", {});
  goBack = () => this.ask("back", {});
  waitForTimeout = sleep;
  evaluate = (use, argument) => this.ask("execute/sync", { script: `return (${use})(...arguments)`, args: [argument ?? null] });
  addStyleTag = ({ content }) => this.evaluate((content) => void (document.querySelector("style").textContent += content), content);
  act = (type, actions) => this.ask("actions", { actions: [{ type, id: type, actions }] });
  locator = (css) => new Locator(this, { css });
  getByRole = (role, { name } = {}) => new Locator(this, { css: `${role}, [role=${role}]`, name });
  getByText = (text) => new Locator(this, { text: text.source ?? text.replace(/[^\w\s]/g, "\\$&") });
  getByLabel = (label) => new Locator(this, { label });
  keyboard = {
    press: (chord) => {
      const values = chord.split("+").map((key) => KEYS[key] ?? key);
      return this.act("key", [...values.map((value) => ({ type: "keyDown", value })), ...values.toReversed().map((value) => ({ type: "keyUp", value }))]);
    },
  };
}

/** Starts a driver and its browser. A driver whose browser fails to start never says so. */
async function start() {
  const port = await freePort();
  // In a group of its own, so that its browser ends with it.
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", detached: true });
  const ended = once(driver, "exit");
  const end = () => process.kill(-driver.pid) && ended;
  const call = async (method, path, body) => {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(patienceMs) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await eventually("WebKitWebDriver", () => call("GET", "status").catch(() => false));
    return { call, end, session: `session/${(await call("POST", "session", { capabilities: {} })).sessionId}` };
  } catch (failure) {
    await end();
    throw failure;
  }
}

/** A browser of its own, since a session cannot have two storages. */
async function newContext({ viewport = { width: 1280, height: 720 } }) {
  // The driver picks a port for its browser without holding it, so another program may take it first.
  const { call, end, session } = await start().catch(start);
  let [current, unused] = Array(2).fill(await call("GET", `${session}/window`));
  const context = {
    setDefaultTimeout: (ms) => (patienceMs = ms),
    on() {},
    async askIn(handle, path, body) {
      if (handle !== current) await call("POST", `${session}/window`, { handle: (current = handle) });
      return call("POST", `${session}/${path}`, body);
    },
    async newPage() {
      const page = new Page(context, unused ?? (await call("POST", `${session}/window/new`, { type: "window" })).handle);
      unused = undefined;
      const { width, height } = await page.ask("window/rect", viewport);
      const inner = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      await page.ask("window/rect", { width: viewport.width + width - inner.width, height: viewport.height + height - inner.height });
      return page;
    },
    close: () => call("DELETE", session).finally(end),
  };
  return context;
}

export const webkit = { newContext, close() {} };
