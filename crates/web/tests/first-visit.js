// How soon a first visit to the site takes a classic move, on a slow connection and a slow processor.

import { SITE, launch } from "./browser.js";
import { host } from "./host.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 7;

/** Runs in the page: plays as soon as it can, and notes when each thing has been drawn. */
function play() {
  const frame = () => new Promise(requestAnimationFrame);
  const drawn = async (selector) => {
    while (!document.querySelector(selector)?.offsetParent) await frame();
    await frame();
    return [document.querySelector(selector), performance.now() / 1000];
  };
  window.times = (async () => {
    const [start, home] = await drawn("#play button");
    start.click();
    (await drawn("#cells button"))[0].click();
    return [home, (await drawn("#moves button"))[1], (await drawn("#moves button + button"))[1]];
  })();
}

const [browser, site] = await Promise.all([launch(), host(SITE)]);
console.log("| Language | Home screen | First move | The computer's answer |\n|---|---|---|---|");
for (const locale of ["en", "ru"]) {
  const runs = [];
  while (runs.length < RUNS) {
    const page = await browser.newPage({ locale, viewport: { width: 390, height: 664 } });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Network.enable");
    await tools.send("Network.emulateNetworkConditions", NETWORK);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(play);
    await page.goto(site.address);
    runs.push(await page.evaluate(() => window.times));
    await page.close();
  }
  const median = (column) => runs.map((run) => run[column]).sort((a, b) => a - b)[RUNS >> 1].toFixed(2);
  console.log(`| ${locale} | ${[0, 1, 2].map((column) => `${median(column)} s`).join(" | ")} |`);
}
await browser.close();
site.close();
