// Live games between browsers, through the real server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { SITE, nativeProgram } from "./browser.js";
import { freePort, host } from "./host.js";
import { button, click, moves, newContext, newTab, onlyIn, phone, sees } from "./support.js";

async function server(t) {
  const port = await freePort();
  let program;
  const start = () => once((program = spawn(nativeProgram("debug", "noughts-server"), ["--site", SITE, "--port", port])).stdout, "data");
  const kill = () => program.kill("SIGKILL") && once(program, "exit");
  t.after(kill);
  await start();
  return { address: `http://127.0.0.1:${port}/`, start, kill };
}

async function visit(t, { address }, fragment = "", prepare = undefined) {
  const context = await newContext(t, phone(390, 664), address);
  if (prepare) await context.addInitScript(prepare);
  return newTab(context, fragment, address);
}

async function invite(page, game) {
  await click(page, game, "Far friend", "Play");
  await page.locator("#invitation img").evaluate((picture) => picture.decode());
  await sees(page, "Nobody has joined yet.");
  return page.locator("#invitation b").innerText();
}

async function join(page, code) {
  await click(page, "Join");
  await page.getByLabel("Type the code that your friend sees").fill(code);
  await page.keyboard.press("Enter");
}

async function play(players, cells) {
  for (const [ply, cell] of cells.split(" ").entries()) await click(players[ply % 2], `${cell}, empty`);
}

test("a game goes on through a reload and a restart of the server, and then there is a rematch", async (t) => {
  const live = await server(t);
  const [ann, bo] = [await visit(t, live), await visit(t, live)];
  await join(bo, await invite(ann, "Classic"));
  await sees(ann, "Your friend is here.");
  await play([ann, bo], "a1 a2");
  await bo.reload();
  await live.kill();
  await sees(ann, "No connection.");
  await play([ann], "b1");
  await live.start();
  await play([bo, ann], "b2 c1");
  await sees(bo, "Your friend won.");
  await bo.waitForTimeout(500);
  await click(bo, "Play again");
  await sees(ann, "Your friend wants to play again!");
  await click(ann, "Play again");
  await sees(bo, "Your move");
  await play([bo], "b2");
  await button(ann, "b2, X").waitFor();
  await click(ann, "Resign");
  await ann.keyboard.press("y");
  await sees(bo, "O resigns.");
  assert.match(await bo.locator("#score").innerText(), /You\s+1[^]*Friend\s+1/);
});

test("on plain HTTP a dropped connection loses nothing, and a third watches", onlyIn("chromium"), async (t) => {
  const live = await server(t);
  const insecure = () => ["serviceWorker", "clipboard", "share", "storage"].forEach((name) => delete Navigator.prototype[name]);
  const ann = await visit(t, live, "", insecure);
  await invite(ann, "Vanishing");
  const { hash } = new URL(await ann.getByLabel("The link").inputValue());
  const bo = await visit(t, live, hash, insecure);
  await sees(bo, "Your friend is here.");
  const cy = await visit(t, live, hash, insecure);
  await sees(cy, "You are watching.");
  await play([ann, bo], "a1 a2 b1");
  await button(bo, "b1, X").waitFor();
  await bo.context().setOffline(true);
  await play([bo], "b2");
  await sees(bo, "No connection.");
  assert.deepEqual(await moves(ann), ["a1", "a2", "b1"]);
  await bo.context().setOffline(false);
  await play([ann], "c1");
  await sees(cy, "X won");
  assert.equal(await cy.locator('#cells [aria-disabled="false"]').count(), 0);
});

test("on a static host Far friend is by links, and nothing is asked of the host", async (t) => {
  const site = await host(SITE);
  t.after(site.close);
  const page = await visit(t, site);
  assert.equal(await button(page, "Join").count(), 0);
  await click(page, "Far friend", "Play", "b2, empty", "Send");
  await sees(page, "Send this link to your friend.");
  assert.deepEqual(site.requests.filter((path) => !site.files.has(path.split("/").at(-1) || "index.html")), []);
});
