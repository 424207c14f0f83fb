import { cpus } from "node:os";
import fights from "./fights.mjs";
import memory from "./memory.mjs";
import odds from "./odds.mjs";
import { browser, site } from "./rig.mjs";
import { clock, library, pan, screens } from "./screens.mjs";
import start from "./start.mjs";
import sweep from "./sweep.mjs";
import taps from "./taps.mjs";

const ALL = { start, taps, sweep, screens, library, clock, pan, odds, fights, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ALL);
try {
  const unknown = wanted.find((name) => !Object.hasOwn(ALL, name));
  if (unknown) throw new Error(`There is no benchmark called ${unknown}. Choose from: ${Object.keys(ALL).join(", ")}`);
  console.log(`Chromium ${browser.version()} on ${cpus()[0].model}`);
  for (const name of wanted) await ALL[name]();
} finally {
  await browser.close();
  site.stop();
}
