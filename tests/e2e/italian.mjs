// The app's own Italian, by its English.
import { readFileSync } from "node:fs";

export const ITALIAN = JSON.parse(readFileSync(new URL("../../src/app/i18n/italian.json", import.meta.url), "utf8"));
