import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { hashOf } from "./files.mjs";

/** Writes the service worker that keeps every file of the site as one version, the `onRequest` ones once asked for. */
export async function writeWorker(site, onRequest = []) {
  const files = readdirSync(site, { recursive: true })
    .filter((file) => file !== "worker.js" && statSync(join(site, file)).isFile())
    .sort()
    .map((file) => [file, `sha256-${hashOf(readFileSync(join(site, file)))}`]);
  const FILES = JSON.stringify(files);
  const VERSION = JSON.stringify(hashOf(FILES, "hex").slice(0, 12));
  const source = readFileSync(new URL("../../src/app/platform/worker.js", import.meta.url), "utf8");
  const { code } = await transform(source, { minify: true, define: { FILES, VERSION, ON_REQUEST: JSON.stringify(onRequest) } });
  writeFileSync(join(site, "worker.js"), code);
}
