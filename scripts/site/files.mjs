import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const read = readFileSync;
export const staged = (file) => join(process.env.TRUNK_STAGING_DIR, file);
export const hashOf = (contents, encoding = "base64") => createHash("sha256").update(contents).digest(encoding);

export function write(file, contents) {
  mkdirSync(dirname(staged(file)), { recursive: true });
  writeFileSync(staged(file), contents);
}

/** A page then never meets a file of another build under the name that it knows. */
export function writeNamedByContent(stem, extension, contents) {
  const file = `${stem}-${hashOf(contents, "hex").slice(0, 12)}.${extension}`;
  write(file, contents);
  return file;
}
