// The installable site, in a folder of a static host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE } from "./browser.js";
import { host } from "./host.js";
import { button, click, link, moves, newContext, newTab, onlyIn, phone, press, sees } from "./support.js";

async function hosted(t) {
  const site = await host(SITE);
  t.after(site.close);
  return site;
}

async function visit(t, site, fragment = "", prepare = undefined) {
  const context = await newContext(t, phone(390, 664), site.address);
  if (prepare) await context.addInitScript(prepare);
  return newTab(context, fragment, site.address);
}

const isStored = (page) => page.evaluate(() => new Promise((done) => setInterval(() => navigator.serviceWorker.controller && done(true), 50)));
const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");

/** Says what came of it: "installed" or "redundant". */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
  });

function publish(site, name, old) {
  site.files.set(name, String(site.files.get(name)).replaceAll(old, "new-build"));
}

test("after one visit it starts, thinks and changes language with no network", onlyIn("chromium", "firefox"), async (t) => {
  const site = await hosted(t);
  const first = await visit(t, site);
  await isStored(first);
  site.isDown = true;
  const page = await newTab(first.context(), link("ultimate", "easy"), `${site.address}index.html`);
  await click(page, "e5, empty");
  await page.locator("#moves button").nth(1).waitFor();
  await press(page, "n", "/", "3");
  await sees(page, "Qui commence");
});

test("a classic game against the computer is played from the site", async (t) => {
  const page = await visit(t, await hosted(t));
  await click(page, "Play", "b2, empty");
  await page.locator("#moves button").nth(1).waitFor();
  await click(page, "Home", "My games");
  await sees(page, "This browser may erase your games");
});

test("an update is taken whole, and only when no tab is in a game", onlyIn("chromium"), async (t) => {
  const site = await hosted(t);
  const page = await visit(t, site, link("classic", "human", "b2"));
  await isStored(page);
  const old = await buildOf(page);
  publish(site, "service.js", old);
  assert.equal(await update(page), "redundant");
  publish(site, "index.html", old);
  assert.equal(await update(page), "installed");

  const other = await newTab(page.context(), "", site.address);
  await click(other, "My games", "Home");
  await click(page, "a1, empty");
  assert.deepEqual([await buildOf(page), await buildOf(other)], [old, old]);
  await other.close();
  await button(page, "Home").click();
  await page.locator("meta[content=new-build]").waitFor({ state: "attached" });
  await page.locator("#unfinished button").click();
  assert.deepEqual(await moves(page), ["b2", "a1"]);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("installing is offered after the first finished game, and only then", onlyIn("chromium"), async (t) => {
  const page = await visit(t, await hosted(t), link("classic", "human", "a1,a2,b1,b2"));
  await isStored(page);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const allow = () => page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.isPrompted = true) })));
  await allow();
  assert.equal(await button(page, "Install Noughts").count(), 0);
  await click(page, "c1, empty", "Install Noughts", "Play again");
  assert.ok(await page.evaluate(() => window.isPrompted));
  await allow();
  await click(page, "a1, empty", "a2, empty", "b1, empty", "b2, empty", "c1, empty");
  assert.equal(await button(page, "Install Noughts").count(), 0);
  await click(page, "Home", "My games", "Install Noughts");
});

test("on an iPhone the games go with the app, once", onlyIn("chromium"), async (t) => {
  const site = await hosted(t);
  const safari = await visit(t, site, link("classic", "human", "a1,a2,b1,b2"), "navigator.standalone = false");
  await click(safari, "c1, empty", "Install Noughts");
  await sees(safari, "Add to Home Screen");
  await safari.waitForURL(/#shelf=/);
  const { hash } = new URL(safari.url());
  assert.equal(await safari.evaluate(async () => (await (await fetch(document.querySelector("link[rel=manifest]").href)).json()).start_url), undefined);
  await click(safari, "Close");
  assert.equal(safari.url(), site.address);

  const app = await visit(t, site, hash, "navigator.standalone = true");
  await sees(app, "Imported 1 game");
  assert.equal(await app.locator("#list-advice").innerText(), "");
  await sees(await newTab(app.context(), hash, site.address), "Who starts?");
});
