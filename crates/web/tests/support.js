import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGINE, PAGE, launch } from "./browser.js";

/** For a test that needs what the other drivers cannot do. */
export const onlyIn = (...engines) => ({ skip: !engines.includes(ENGINE) });
const HAS_TOUCH = ENGINE === "chromium";
export const phone = (width = 360, height = 700) => ({ viewport: { width, height }, ...(HAS_TOUCH && { hasTouch: true, isMobile: true }) });
export const tap = (part, options) => (HAS_TOUCH ? part.tap(options) : part.click(options));
/** Longer than a double tap, and than a button that has just appeared takes no tap. */
const PAUSE_MS = 420;

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const browser = await launch();
after(() => browser.close());

/** A browser of its own. It fails the test on any error, and on any request but to this address. */
export async function newContext(t, options = {}, address = "file:") {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  const trouble = [];
  // Firefox counts a socket that fails as an error of the page's.
  context.on("weberror", (error) => error.error().message.includes(" ws://") || trouble.push(error.error().message));
  context.on("request", (request) => [address, "blob:", "data:"].some((start) => request.url().startsWith(start)) || trouble.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(trouble, [])));
  return context;
}

/** Opens the one-file page. `prepare` runs in it before its own scripts. */
export async function open(t, fragment = "", options = {}, prepare = undefined) {
  const address = prepare ? pathToFileURL(join(mkdtempSync(join(tmpdir(), "noughts-")), "page.html")) : PAGE;
  if (prepare) {
    writeFileSync(address, readFileSync(PAGE, "utf8").replace("<title>", `<script>(${prepare})()</script><title>`));
    t.after(() => rmSync(new URL(".", address), { recursive: true }));
  }
  return newTab(await newContext(t, options), fragment, address.href);
}

export async function newTab(context, fragment = "", address = PAGE.href) {
  const page = await context.newPage();
  await page.goto(address + fragment);
  await page.locator("#loading").waitFor({ state: "detached" });
  return page;
}

export const link = (game, o, moves = "") => `#noughts=1&game=${game}&x=human&o=${o}&moves=${moves}&seed=7`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const moves = async (page) => (await page.locator("#moves button").allTextContents()).map((text) => text.split(" ")[1]);

export async function click(page, ...names) {
  for (const name of names) {
    const isCell = /^[a-t]\d+, /.test(name);
    if (!isCell) await button(page, name).waitFor().then(() => page.waitForTimeout(PAUSE_MS));
    await button(page, name).click();
    if (!isCell) await page.waitForTimeout(PAUSE_MS);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
