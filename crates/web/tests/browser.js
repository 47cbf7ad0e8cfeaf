// Opens the built page from a file:// address in the Chromium that is on PATH, or in $CHROMIUM.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../../target/noughts.html", import.meta.url);
export const nativeProgram = (profile) => fileURLToPath(new URL(`../../../target/${profile}/noughts`, import.meta.url));

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
}
