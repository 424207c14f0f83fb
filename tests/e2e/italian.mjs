// The app's own Italian, by its English.
import { readFileSync } from "node:fs";

const read = (language) => JSON.parse(readFileSync(new URL(`../../src/app/i18n/locales/${language}.json`, import.meta.url), "utf8"));
const [english, italian] = [read("en"), read("it")];
const phrases = Object.entries(english).flatMap(([area, names]) => Object.keys(names).map((name) => ({ area, name })));
// Where two read alike in English, as `attack` and `attack_noun` do, the shorter name is meant.
phrases.sort((one, other) => other.name.length - one.name.length);

export const ITALIAN = Object.fromEntries(phrases.map(({ area, name }) => [english[area][name], italian[area][name]]));
