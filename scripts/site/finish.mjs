// Trunk's post-build hook: turns what Trunk staged into the finished site.
import { renameSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { copyFonts, sprite, writeLicences } from "./assets.mjs";
import { hashOf, read, staged, write } from "./files.mjs";
import { writeWorker } from "./worker.mjs";

const release = process.env.TRUNK_PROFILE === "release";
const APP = "six-twenties-app";

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, minify: release, write: false, ...options });
  return outputFiles[0].text.trim();
}

// Style, icons and script go inside the page, so the frame paints after one request and the app starts after two.
const style = await bundle("style/main.css", { external: ["*.woff2"], target: ["safari15", "chrome100"] });
const script = await bundle("src/app/browser/loader.js", {
  format: "esm",
  alias: { [APP]: staged(`${APP}.js`) },
  // wasm-bindgen lists a module once for each function taken from it.
  logOverride: { "duplicate-object-key": "silent" },
});
rmSync(staged(`${APP}.js`));
rmSync(staged("snippets"), { recursive: true });

const wasm = `app-${hashOf(read(staged(`${APP}_bg.wasm`)), "hex").slice(0, 12)}.wasm`;
renameSync(staged(`${APP}_bg.wasm`), staged(wasm));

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
fill(`${APP}_bg.wasm`, wasm);
if (release) {
  fill('<html lang="en">', '<html lang="en" data-worker="worker.js">');
  fill("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
}
fill('<style id="style">', `<style>${style}`);
fill('<svg id="sprite" aria-hidden="true">', `<svg id="sprite" aria-hidden="true">${sprite()}`);
fill('<script type="module" id="loader">', `<script type="module">${script}`);
write("index.html", page);

copyFonts();
writeLicences();
if (release) await writeWorker(staged(""));
