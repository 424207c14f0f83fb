// What the site takes from its pinned dependencies, and their licences.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { read, write } from "./files.mjs";

const FONTS = [
  ["im-fell-english-sc", 400],
  ["source-serif-4", 400],
  ["source-serif-4", 600],
];
const fromPackage = (file) => read(join("node_modules", file));

export function copyFonts() {
  for (const [font, weight] of FONTS) {
    write(`fonts/${font}-${weight}.woff2`, fromPackage(`@fontsource/${font}/files/${font}-latin-${weight}-normal.woff2`));
  }
}

export function sprite() {
  const named = read("src/app/components/basic/icon.rs").toString().matchAll(/^ {4}\w+ "([\w-]+)",$/gm);
  const symbol = ([, id]) => {
    const shapes = fromPackage(`lucide-static/icons/${id}.svg`).toString().match(/<svg[^>]*>(.*)<\/svg>/s)[1];
    return `<symbol id="${id}" viewBox="0 0 24 24">${shapes.replace(/\s*\n\s*/g, "")}</symbol>`;
  };
  return [...named].map(symbol).join("");
}

/** Each different licence text of the crates that are linked, after the names of those that use it. */
function crateLicences() {
  const cargo = (...words) => execFileSync("cargo", [...words, "--locked", "--features", "app"], { maxBuffer: 1e8 });
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none").toString();
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  const texts = new Map();
  for (const { name, version, license, source, manifest_path: manifest } of packages) {
    // A crate with no source is our own.
    if (!source || !tree.includes(`\n${name} v${version}`)) continue;
    const files = readdirSync(dirname(manifest)).filter((file) => /^licen[cs]e/i.test(file));
    const file = files.find((each) => /mit/i.test(each)) ?? files[0];
    const text = file ? read(join(dirname(manifest), file)).toString().trim() : `Licence: ${license}`;
    texts.set(text, [...(texts.get(text) ?? []), `${name} ${version}`]);
  }
  return [...texts].map(([text, crates]) => [crates.join(", "), text]);
}

export function writeLicences() {
  const parts = [
    ["Six Twenties", read("LICENSE")],
    ["IM Fell English SC", fromPackage("@fontsource/im-fell-english-sc/LICENSE")],
    ["Source Serif 4", fromPackage("@fontsource/source-serif-4/LICENSE")],
    ["Lucide", fromPackage("lucide-static/LICENSE")],
    ...crateLicences(),
  ];
  write("data/licences.txt", parts.map(([name, text]) => `■ ${name}\n\n${text}`).join("\n\n"));
}
