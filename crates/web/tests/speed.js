// The same seeded game of expert against expert, in the page's wasm and in the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { PAGE, launch, nativeProgram } from "./browser.js";

async function playInPage(link) {
  const session = new wasm_bindgen.WebSession(undefined, 0n, "", []);
  const worker = new Worker(URL.createObjectURL(new Blob([document.getElementById("thinker").textContent])));
  const { body } = await fetch(JSON.parse(document.getElementById("parts").textContent).thinker);
  worker.postMessage(await new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  session.apply(JSON.stringify({ OpenLink: link }));
  const start = performance.now();
  while (session.job()) {
    worker.postMessage(session.job());
    session.answer((await new Promise((done) => (worker.onmessage = done))).data.answer);
  }
  return [(performance.now() - start) / 1000, JSON.parse(session.view()).moves.map((move) => move.cell)];
}

const browser = await launch();
const page = await browser.newPage();
await page.goto(PAGE.href);
await page.getByText("Who starts?").waitFor();
console.log("| Game | Native | Chromium | Ratio |\n|---|---|---|---|");
for (const game of ["ultimate", "gomoku", "8,7,5"]) {
  const start = performance.now();
  const flags = ["--game", game, "--x", "expert", "--o", "expert", "--seed", "1"];
  const output = execFileSync(nativeProgram("release"), flags, { input: "", encoding: "utf8", maxBuffer: 1e8 });
  const native = (performance.now() - start) / 1000;
  const [web, moves] = await page.evaluate(playInPage, `noughts=1&game=${game}&x=expert&o=expert&moves=&seed=1`);
  assert.deepEqual(moves, [...output.matchAll(/played (\w+)/g)].map((found) => found[1]));
  console.log(`| ${game} | ${native.toFixed(1)} s | ${web.toFixed(1)} s | ${(web / native).toFixed(2)} |`);
}
await browser.close();
