import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, onlyIn, open, phone, sees, tap } from "./support.js";

const SGF = "(;GM[4]SZ[15]\n;B[hh](;W[hg]C[<b>Direct</b>];B[gg])(;W[gg]))";
const lines = (page) => page.locator("#best-lines button");

async function paste(page, text) {
  await click(page, "More", "Analysis board", "Menu", "Paste");
  await page.locator("#long-field").fill(text);
  await click(page, "Open");
}

test("a pasted game is walked through on a phone, with the engine's lines in view", async (t) => {
  const page = await open(t, "", phone(390, 664));
  await paste(page, SGF);
  await lines(page).nth(2).waitFor();
  await click(page, "Stop");
  const [board, last, moves] = await Promise.all(["#table", "#best-lines", "#history"].map((part) => page.locator(part).boundingBox()));
  assert(board.y + board.height <= last.y && last.y + last.height <= moves.y);

  await click(page, "2. h7");
  await sees(page, "<b>Direct</b>");
  await click(page, "(2. g7)");
  await sees(page, "in a side line");
  await page.reload();
  await button(page, "Think").waitFor();
  await sees(page, "in a side line");
});

test("a touch shows a line numbered on the board", onlyIn("chromium"), async (t) => {
  const page = await open(t, "", phone(390, 664));
  await paste(page, SGF);
  await lines(page).nth(2).waitFor();
  await click(page, "Stop");
  await tap(lines(page).nth(1));
  await page.locator('#cells [data-number="2"]').waitFor();
});

test("a tap beside a comment that is being written does not lose it", async (t) => {
  const page = await open(t, "", phone(390, 664));
  await click(page, "More", "Analysis board", "Menu", "Comment");
  await page.locator("#long-field").fill("Start here");
  await page.locator("#dialog").dispatchEvent("click");
  await click(page, "Done");
  await sees(page, "Start here");
});

test("the engine rests while the tab is hidden", onlyIn("chromium"), async (t) => {
  const page = await open(t);
  await paste(page, SGF);
  await lines(page).first().waitFor();
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await Promise.all([...page.workers().map((worker) => new Promise((done) => worker.on("close", done))), hide(true)]);
  assert.equal(page.workers().length, 0);
  await Promise.all([page.waitForEvent("worker"), hide(false)]);
});
