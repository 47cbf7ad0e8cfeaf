// Games that last, and games that travel.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "./browser.js";
import { button, click, link, moves, newTab, onlyIn, open, sees } from "./support.js";

const fixture = (name) => readFileSync(new URL(`../../app/tests/fixtures/${name}.txt`, import.meta.url), "utf8");
const shownLink = (page) => page.getByLabel("The link").inputValue();
const hashOf = (address) => address.slice(address.indexOf("#"));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return file.path();
}

async function upload(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, name)]);
  await chooser.setFiles(path);
}

test("a game survives a reload and another tab's game, and a link carries it", async (t) => {
  const page = await open(t, link("5,5,4", "human", "c3"));
  await click(page, "b2, empty");
  await page.reload();
  await click(page, "d4, empty", "Menu", "More", "Copy link");
  assert.deepEqual(await moves(await open(t, hashOf(await shownLink(page)))), ["c3", "b2", "d4"]);
  const tab = await newTab(page.context(), link("classic", "human", "a1,a2,b1,b2"));
  await click(tab, "c1, empty", "Play again");
  await tab.reload();
  await sees(tab, "Your move");
  assert.match(await tab.locator("#score").innerText(), /^O\s+Player 1\s+1/);
  await click(tab, "Home");
  await tab.locator("#unfinished button").click();
  assert.deepEqual(await moves(tab), ["c3", "b2", "d4"]);
});

test("a saved game and an exported shelf open in another browser", onlyIn("chromium"), async (t) => {
  const [page, other] = [await open(t, link("misere", "human", "b2,a1")), await open(t)];
  await click(page, "Menu", "More");
  await click(other, "More");
  await upload(other, "Open a file", await download(page, "Save a file"));
  await button(other, "a1, O").waitFor();
  await click(page, "c3, empty", "Home", "My games");
  await click(other, "Home", "My games");
  await upload(other, "Import", await download(page, "Export"));
  await sees(other, "O to move");
});

test("two friends pass links, and each can play only their own side", async (t) => {
  const page = await open(t);
  await click(page, "Far friend", "Play", "b2, empty", "Send");
  await sees(page, "They need Noughts too");
  const friend = await open(t, `${hashOf(await shownLink(page))}).`);
  await click(friend, "a1, empty", "Send");
  await click(page, "Close");
  assert.equal(await page.locator('#cells [aria-disabled="false"]').count(), 0);
  await click(page, "Open a link");
  await page.getByLabel("Paste the link here").fill(`Your turn! ${await shownLink(friend)}`);
  await page.keyboard.press("Enter");
  await click(page, "c3, empty", "Home", "My games");
  assert.equal(await page.locator("#kept li").count(), 1);
});

test("what release 1.0 stored is all there", async (t) => {
  const page = await open(t);
  await page.evaluate(([game, settings]) => {
    Object.assign(localStorage, { "noughts.last-game": game, "noughts.settings": settings });
  }, [fixture("record-1"), fixture("settings-1")]);
  await page.reload();
  await sees(page, "Continue");
  assert.deepEqual(await page.locator("#unfinished b").allTextContents(), ["Classic"]);
  assert.deepEqual(await page.locator('#home [aria-pressed="true"]').allTextContents(), ["Avoid 3", "Two players"]);
});

test("a bad link is told once, stays text and destroys nothing, and so does a bad stored value", async (t) => {
  const page = await open(t, link("classic", "human", "b2"));
  const markup = "<img/src=x/onerror=alert";
  await page.goto(PAGE.href + link("classic", "human", markup));
  await sees(page, markup);
  assert.deepEqual([await moves(page), await page.locator("img").count()], [["b2"], 0]);
  await page.goto(PAGE.href + hashOf(fixture("link-2")).slice(0, -14));
  await sees(page, "This link is incomplete");

  await page.evaluate((text) => localStorage.setItem("noughts.progress", text), markup);
  await page.reload();
  await sees(page, "had stored is damaged");
  assert.doesNotMatch(await page.locator("#game-notice").innerText(), /link/);
  await click(page, "a1, empty");
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(markup));
});

test("with storage switched off the game goes on, and says so", async (t) => {
  const page = await open(t, link("classic", "human"), {}, () => {
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") });
  });
  await click(page, "b2, empty");
  await sees(page, "goes on unsaved");
  await click(page, "Home");
  await sees(page, "Continue");
});
