// Starts the browser that $BROWSER_ENGINE names: chromium, firefox or webkit. Each is the one on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { webkit } from "./webkit.js";

export const ENGINE = process.env.BROWSER_ENGINE ?? "chromium";
export const PAGE = new URL("../../../target/noughts.html", import.meta.url);
export const SITE = fileURLToPath(new URL("../../../target/site/", import.meta.url));
export const nativeProgram = (profile, name = "noughts") => fileURLToPath(new URL(`../../../target/${profile}/${name}`, import.meta.url));

export const onPath = (...names) => process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);

export function launch() {
  if (ENGINE === "webkit") return webkit;
  // Playwright is pinned, as later ones ask Firefox for more than its long-term release has.
  if (ENGINE === "firefox") return firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox") });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
}
