// Cuts Cargo's wasm into the first screen, the game, what can wait, the QR reader, and each language's phrases.
// Trunk cannot split a module, so this runs wasm-bindgen and wasm-opt again on the pieces.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { read, write, writeNamedByContent } from "./files.mjs";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const WORK = resolve(TARGET, "split");
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types"].map((name) => `--enable-${name}`);
const run = (command, ...words) => promisify(execFile)(command, words, { cwd: WORK, maxBuffer: 1e8 });

/** Names and phrases are in custom sections, which the browser does not need. */
function withoutCustomSections(wasm) {
  const kept = [wasm.subarray(0, 8)];
  for (let start = 8; start < wasm.length; ) {
    let [end, size] = [start + 1, 0];
    do size += (wasm[end] & 127) * 128 ** (end - start - 1);
    while (wasm[end++] > 127);
    if (wasm[start] !== 0) kept.push(wasm.subarray(start, end + size));
    start = end + size;
  }
  return Buffer.concat(kept);
}

async function publish(file, name, release) {
  if (!release) return writeNamedByContent(name, "wasm", read(join(WORK, file)));
  // In order of name, the copies of a generic function lie side by side, where gzip can see that they are alike.
  const passes = ["-Oz", "--low-memory-unused", "--debuginfo", "--strip-dwarf", "--reorder-functions-by-name"];
  await run(resolve("node_modules/.bin/wasm-opt"), ...FEATURES, ...passes, file, "-o", file);
  return writeNamedByContent(name, "wasm", withoutCustomSections(read(join(WORK, file))));
}

export async function splitWasm(app, release) {
  const linked = resolve(TARGET, "wasm32-unknown-unknown", release ? "release" : "debug", `${app}.wasm`);
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  await run("wasm-split-cli", linked, ".", "--out-name", "app");
  await run("wasm-bindgen", "--target", "web", "--keep-lld-exports", "--no-typescript", "--out-dir", ".", "app.wasm");
  // A chunk is what two or more of the later pieces have in common.
  const pieces = readdirSync(WORK).filter((file) => /^(split|chunk)_.*\.wasm$/.test(file));
  const stemOf = (file) => (file.startsWith("chunk") ? "game-shared" : file.slice("split_".length, -".wasm".length));
  const [first, ...names] = await Promise.all([publish("app_bg.wasm", "app", release), ...pieces.map((file) => publish(file, stemOf(file), release))]);
  const loader = join(WORK, "__wasm_split.js");
  writeFileSync(loader, pieces.reduce((script, file, place) => script.replaceAll(file, names[place]), read(loader).toString()));

  const module = await WebAssembly.compile(read(linked));
  // These have their hash in their names already, since leptos_i18n compiles the names in.
  const files = JSON.parse(Buffer.from(WebAssembly.Module.customSections(module, "phrases")[0]));
  for (const [file, strings] of Object.entries(files)) write(file, JSON.stringify(strings));
  const phrases = Object.keys(files).map((file) => [file.split("-")[0], file]);
  return { bindings: join(WORK, "app.js"), first, phrases: Object.fromEntries(phrases) };
}
