// Trunk's post-build hook: turns what Trunk staged into the finished site.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { copyFonts, sprite, writeLicences } from "./assets.mjs";
import { hashOf, read, staged, write } from "./files.mjs";
import { splitWasm } from "./wasm.mjs";
import { writeWorker } from "./worker.mjs";

const release = process.env.TRUNK_PROFILE === "release";
const APP = "six-twenties-app";

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: release, write: false, ...options });
  return outputFiles[0].text.trim();
}

for (const unsplit of [`${APP}.js`, `${APP}_bg.wasm`, "snippets"]) rmSync(staged(unsplit), { recursive: true });
const { bindings, first, phrases } = await splitWasm(APP, release);

// Style, icons and script go inside the page, so the frame paints after one request and the app starts after two.
const style = await bundle("style/main.css", { external: ["*.woff2"], target: ["safari15", "chrome100"] });
// wasm-bindgen imports its own copies of the adapters, and the loader must share their state.
const ownAdapters = {
  name: "own adapters",
  setup: ({ onResolve }) =>
    onResolve({ filter: /snippets\/six-twenties/ }, ({ path }) => ({ path: resolve(path.slice(path.indexOf("src/"))) })),
};
const script = await bundle("src/app/platform/loader.js", {
  format: "iife",
  plugins: [ownAdapters],
  alias: { [APP]: bindings },
  define: { WASM: JSON.stringify(first), PHRASES: JSON.stringify(phrases), "import.meta.url": "location.href" },
  // wasm-bindgen lists a module once for each function taken from it.
  logOverride: { "duplicate-object-key": "silent" },
});

const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hashOf(script)}'`,
  `style-src 'sha256-${hashOf(style)}'`,
  "base-uri 'none'",
  "form-action 'none'",
  "object-src 'none'",
].join("; ");

let page = read(staged("index.html")).toString().replace(/^\s+/gm, "");
page = page.replace(/<link\s+data-trunk[^>]*>/, "");
function fill(place, contents) {
  if (!page.includes(place)) throw new Error(`index.html has no ${place}`);
  page = page.replace(place, () => contents);
}
if (release) {
  fill('<html lang="en">', '<html lang="en" data-worker="worker.js">');
  fill("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
}
fill('<style id="style">', `<style>${style}`);
fill('<svg id="sprite" aria-hidden="true">', `<svg id="sprite" aria-hidden="true">${sprite()}`);
fill('<svg id="emblem"></svg>', read("public/icon.svg").toString().replace("<svg", '<svg aria-hidden="true"'));
fill('<script id="loader">', `<script>${script}`);
write("index.html", page);

copyFonts();
writeLicences();
if (release) await writeWorker(staged(""));
