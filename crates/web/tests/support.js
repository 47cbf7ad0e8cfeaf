import assert from "node:assert/strict";
import { after } from "node:test";
import { PAGE, launch } from "./browser.js";

export const phone = (width = 360, height = 700) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
/** Longer than a double tap. */
const PAUSE_MS = 420;

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const browser = await launch();
after(() => browser.close());

/** Opens the page, and fails the test on any error or any request. */
export async function open(t, fragment = "", options = {}, prepare = undefined) {
  const context = await browser.newContext({ offline: true, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (prepare) await context.addInitScript(prepare);
  const trouble = [];
  context.on("weberror", (error) => trouble.push(error.error().message));
  context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(trouble, [])));
  return newTab(context, fragment);
}

export async function newTab(context, fragment = "") {
  const page = await context.newPage();
  await page.goto(PAGE.href + fragment);
  await page.locator("#loading").waitFor({ state: "detached" });
  return page;
}

export const link = (game, o, moves = "") => `#noughts=1&game=${game}&x=human&o=${o}&moves=${moves}&seed=7`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const moves = async (page) => (await page.locator("#moves button").allTextContents()).map((text) => text.split(" ")[1]);

export async function click(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    if (!/^[a-s]\d+, /.test(name)) await page.waitForTimeout(PAUSE_MS);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
