// Prints the gzipped size of all that must arrive before the app can be used.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const kilobytes = (contents) => gzipSync(contents, { level: 9 }).length / 1000;
const page = readFileSync("dist/index.html", "utf8");
const inside = (tag) => page.match(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s"))[1];
const wasm = kilobytes(readFileSync(`dist/${readdirSync("dist").find((file) => file.endsWith(".wasm"))}`));
const [script, style] = [kilobytes(inside("script")), kilobytes(inside("style"))];
const sizes = { page: kilobytes(page) - script - style, script, style, wasm, total: kilobytes(page) + wasm };
for (const [part, size] of Object.entries(sizes)) console.log(`${part.padEnd(7)}${size.toFixed(1).padStart(7)} kB gzipped`);
