// Trunk's post-build hook: turns what Trunk staged into the finished site.
import { existsSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { copyFonts, sprite, writeLicences } from "./assets.mjs";
import { hashOf, read, staged, write } from "./files.mjs";
import { splitWasm } from "./wasm.mjs";
import { writeWorker } from "./worker.mjs";

const release = process.env.TRUNK_PROFILE === "release";
const APP = "six-twenties-app";
const ITALIAN_SRD = "packs/srd-it.json";
// docs/hosting.md gives the reasons.
const OLDEST_BROWSERS = ["Safari 16", "Chrome 111", "Edge 111", "Firefox 121"];
const TARGETS = OLDEST_BROWSERS.map((browser) => browser.toLowerCase().replace(" ", ""));

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: release, write: false, ...options });
  return outputFiles[0].text.trim();
}

for (const unsplit of [`${APP}.js`, `${APP}_bg.wasm`, "snippets"]) rmSync(staged(unsplit), { recursive: true, force: true });
const { bindings, first, phrases } = await splitWasm(APP, release);

// Style, icons and script go inside the page, so the frame paints after one request and the app starts after two.
const style = await bundle("style/main.css", { external: ["*.woff2"], target: TARGETS });
const script = await bundle("src/app/platform/loader.js", {
  format: "iife",
  // Far older browsers must parse it too, to be told that they are too old.
  target: [...TARGETS, "es2017"],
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
if (existsSync(staged(ITALIAN_SRD))) fill('<html lang="en"', '<html lang="en" data-italian-srd');
if (release) {
  fill('<html lang="en"', '<html lang="en" data-worker="worker.js"');
  fill("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
}
fill('<style id="style">', `<style>${style}`);
fill('<svg id="sprite" aria-hidden="true">', `<svg id="sprite" aria-hidden="true">${sprite()}`);
fill('<svg id="emblem"></svg>', read("public/icon.svg").toString().replace("<svg", '<svg aria-hidden="true"'));
fill('<p id="oldest-browsers">', `<p>${OLDEST_BROWSERS.join(" · ")}`);
fill('<script id="loader">', `<script>${script}`);
write("index.html", page);

copyFonts();
writeLicences();
if (release) await writeWorker(staged(""), [ITALIAN_SRD]);
