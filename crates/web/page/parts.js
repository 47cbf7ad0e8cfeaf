// The page's large parts: the two wasms and the languages. Each has an address, which in the one-file page
// is a data: address that holds it.

import { byId } from "./dom.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const loaded = new Map();

/** @param {string} name */
export function addressOf(name) {
  return /** @type {Record<string, string | undefined>} */ (JSON.parse(byId("parts").textContent))[name];
}

/** @param {string} address */
export async function unpack(address) {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} was not found`);
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/**
 * One that failed is fetched again the next time.
 * @param {string} name
 */
export function load(name) {
  const part = loaded.get(name) ?? unpack(addressOf(name) ?? name);
  loaded.set(name, part);
  part.catch(() => loaded.delete(name));
  return part;
}
