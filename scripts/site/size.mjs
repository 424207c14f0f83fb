// Prints the gzipped size of all that must arrive before the first screen is drawn, and of the code that follows.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const kilobytes = (contents) => gzipSync(contents, { level: 9 }).length / 1000;
const file = (stem) => readdirSync("dist").filter((name) => name.startsWith(stem)).reduce((sum, name) => sum + kilobytes(readFileSync(`dist/${name}`)), 0);
const page = readFileSync("dist/index.html", "utf8");
const inside = (tag) => kilobytes(page.match(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s"))[1]);
const first = { script: inside("script"), style: inside("style"), wasm: file("app-"), phrases: Math.max(file("en-"), file("it-")) };
first.page = kilobytes(page) - first.script - first.style;
const sizes = { ...first, total: Object.values(first).reduce((sum, size) => sum + size), game: file("game-"), later: file("later-"), scanner: file("scanner-") };
for (const [part, size] of Object.entries(sizes)) console.log(`${part.padEnd(8)}${size.toFixed(1).padStart(7)} kB gzipped`);
