import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/games/six-twenties/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const zipped = new Map();

/** Serves a folder as GitHub Pages does: under a sub-path, gzipped, cacheable, with no fallback page. */
export async function host(folder = process.env.SITE ?? "dist") {
  const site = { folder };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname);
    const file = path.slice(BASE.length) || "index.html";
    const body = path.startsWith(BASE) && (await readFile(join(site.folder, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    if (!zipped.get(file)?.body.equals(body)) zipped.set(file, { body, gzip: gzipSync(body) });
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
    response.end(zipped.get(file).gzip);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
