import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { PAGE, launch, nativeProgram } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const browser = await launch();
after(() => browser.close());

/** Opens the page, and fails the test on any error or any request. */
async function open(t, fragment = "", options = {}) {
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(trouble, [])));
  await page.goto(PAGE.href + fragment);
  await page.locator("#cells button").first().waitFor();
  return page;
}

const link = (game, o, moves = "") => `#noughts=1&game=${game}&x=human&o=${o}&moves=${moves}&seed=7`;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const sees = (page, text) => page.getByText(text).first().waitFor();
const moves = async (page) => (await page.locator("#moves button").allTextContents()).map((text) => text.split(" ")[1]);

async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the page is at most 250 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length <= 250_000);
});

test("a game by mouse is the one that the other front ends play, and is reviewed", async (t) => {
  const page = await open(t, link("classic", "hard"));
  await click(page, "a1, empty", "b1, empty", "Hint", "Show me");
  await sees(page, "Play b2.");
  await click(page, "a2, empty");
  await sees(page, "I won!");
  assert.deepEqual(await moves(page), ["a1", "a3", "b1", "c1", "a2", "b2"]);
  await click(page, "Review");
  await sees(page, "After a2, O can win at b2.");
  await click(page, "Retry", "b2, empty", "Rematch");
  await sees(page, "Hard (X)");
});

test("a whole game by keyboard alone", async (t) => {
  const page = await open(t);
  await press(page, "Tab", "Tab", "Tab", "Tab", "Enter");
  await press(page, "Enter", "Enter", "ArrowUp", "Enter", "ArrowLeft", "Space", "4", "9");
  assert.deepEqual(await moves(page), ["b2", "b1", "a1", "a2", "c3"]);
  assert.match(await page.getByRole("status").innerText(), /X played c3[^]*Congratulations X/);
  await press(page, "m");
  assert.deepEqual(await moves(page), []);
});

test("Ultimate is played by touch at 360 px", async (t) => {
  const page = await open(t, "", PHONE);
  for (const name of ["Ultimate", "Two players", "f4, empty", "h2, empty"]) await button(page, name).tap();
  await sees(page, "Play in the centre board.");
  assert.equal(await page.locator('#cells [aria-disabled="false"]').count(), 8);
  assert.ok((await button(page, "a1, empty").boundingBox()).width >= 36);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("on a small phone the coach is in view, and no button moves when it speaks", async (t) => {
  const page = await open(t, link("classic", "easy", "a1,b2"), { ...PHONE, viewport: { width: 360, height: 640 } });
  const before = await button(page, "Hint").boundingBox();
  await button(page, "Hint").tap();
  await sees(page, "Have a look");
  assert.deepEqual(await button(page, "Show me").boundingBox(), before);
  const coach = await page.locator("#coach").boundingBox();
  assert.ok(coach.y >= 0 && coach.y + coach.height <= (await page.locator("#cells").boundingBox()).y);
});

test("a game survives a reload, a link carries it, and a new tab offers to resume it", async (t) => {
  const page = await open(t, link("5,5,4", "human", "c3"));
  await click(page, "b2, empty");
  await page.reload();
  await click(page, "d4, empty", "Copy link");
  const elsewhere = await open(t, new URL(await page.getByLabel("Link to this game").inputValue()).hash);
  assert.deepEqual(await moves(elsewhere), ["c3", "b2", "d4"]);
  const tab = await page.context().newPage();
  await tab.goto(PAGE.href);
  await click(tab, "Resume");
  assert.deepEqual(await moves(tab), ["c3", "b2", "d4"]);
});

test("a saved file opens again", async (t) => {
  const page = await open(t, link("misere", "human", "b2,a1"));
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  await click(page, "Reset");
  await page.locator("#file").setInputFiles(await download.path());
  await button(page, "a1, O").waitFor();
});

test("a damaged link or stored value gets a message, stays text and destroys nothing", async (t) => {
  const page = await open(t, link("classic", "human", "b2"));
  const markup = "<img/src=x/onerror=alert(1)>";
  await page.goto(PAGE.href + link("classic", "human", markup));
  await sees(page, markup);
  assert.deepEqual([await moves(page), await page.locator("img").count()], [["b2"], 0]);

  await page.evaluate((text) => localStorage.setItem("noughts.last-game", text), markup);
  await page.reload();
  await sees(page, "is damaged");
  await click(page, "a1, empty");
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(markup));
});

test("undo ends the worker that is thinking, and its move never arrives", async (t) => {
  const page = await open(t, link("ultimate", "expert"));
  const ended = page.waitForEvent("worker").then((worker) => new Promise((done) => worker.on("close", done)));
  await click(page, "e5, empty");
  await page.locator("#thinking").waitFor();
  await page.keyboard.press("u");
  await ended;
  await click(page, "a1, empty");
  await sees(page, "Estimate:");
  assert.match((await moves(page)).join(" "), /^a1 [abc][123]$/);
});

test("a seed gives the same game as in the native program", async (t) => {
  for (const [game, cell] of [["ultimate", "e5"], ["gomoku", "h8"], ["5,5,4", "a1"]]) {
    const flags = ["--game", game, "--o", "expert", "--seed", "7"];
    const [, reply] = /I played (\w+)/.exec(execFileSync(nativeProgram("debug"), flags, { input: cell }));
    const page = await open(t, link(game, "expert"));
    await click(page, `${cell}, empty`);
    await page.locator("#moves button").nth(1).waitFor();
    assert.deepEqual(await moves(page), [cell, reply]);
  }
});

test("a puzzle is solved on the same board", async (t) => {
  const page = await open(t);
  await click(page, "Puzzles", "Hint", "Show me");
  await page.locator('#cells .lit[aria-disabled="false"]').click();
  await sees(page, "Solved!");
});

test("axe finds no violation, light or dark, wide or narrow", async (t) => {
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
    const page = await open(t, "", { reducedMotion: "reduce", ...options });
    await page.evaluate(axe.source);
    const steps = [[], ["Two players", "a1, empty", "b1, empty", "Values", "Hint"], ["Reset", "Ultimate", "e5, empty"]];
    for (const names of steps) {
      await click(page, ...names);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html]), []);
    }
  }
});
