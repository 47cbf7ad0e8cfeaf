// How soon the analysis board shows a first line, and its memory over ten minutes, or over $MINUTES.

import { PAGE, launch } from "./browser.js";

const MINUTES = Number(process.env.MINUTES ?? 10);
const GAMES = { gomoku: "h8,i9,k11,j8,h10,h9,g9,i7,i11,f8,j11,h11,j12", ultimate: "g7,a1,c1,i1,i2,i5,g5,a5,b5,e5,e6,e9,d8,a6,b7,e1,d3,a9,b8,f4" };

/** Runs in the page. Each step back ends the worker that is thinking, so the time has the start of a new one. */
function firstLineAfterStep() {
  const [start, list] = [performance.now(), document.getElementById("best-lines")];
  document.getElementById("move-before").click();
  return new Promise((done) => new MutationObserver(() => list.children.length && done(performance.now() - start)).observe(list, { childList: true }));
}

/** Runs in the worker, between its rounds. */
const wasmMegabytes = () => wasm_bindgen().then(({ memory }) => memory.buffer.byteLength >> 20);

const browser = await launch();
console.log("| Game | First line, median of 10 | Slowest | Memory, half way | At the end |\n|---|---|---|---|---|");
for (const [game, moves] of Object.entries(GAMES)) {
  const page = await browser.newPage();
  await page.goto(`${PAGE.href}#noughts=1&game=${game}&analysis=yes&moves=${moves}`);
  await page.locator("#best-lines button").first().waitFor();
  const times = [];
  while (times.length < 10) times.push(await page.evaluate(firstLineAfterStep));
  times.sort((a, b) => a - b);
  const sizes = [];
  while (sizes.length < 2) {
    await page.waitForTimeout(MINUTES * 30_000);
    sizes.push(`${await page.workers().at(-1).evaluate(wasmMegabytes)} MB`);
  }
  console.log(`| ${game} | ${times[5].toFixed(0)} ms | ${times[9].toFixed(0)} ms | ${sizes.join(" | ")} |`);
  await page.close();
}
await browser.close();
