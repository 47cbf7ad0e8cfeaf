// A static host on loopback. As most do, it compresses only text.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TEXTS = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Its `files` may be changed, and it notes every request. While it `isDown`, it drops them. */
export async function host(folder, path = "/some/folder/") {
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  const site = { files, requests: [], isDown: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    site.requests.push(request.url);
    const name = request.url.replace(path, "") || "index.html";
    const [file, type] = [files.get(name), TEXTS[extname(name)]];
    if (!file) response.writeHead(404).end();
    else if (type) response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(gzipSync(file));
    else response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${path}`, close: () => server.close().closeAllConnections() });
}
