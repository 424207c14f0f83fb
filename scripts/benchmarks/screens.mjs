// Opening each screen, the library's search, ten years on the clock, and panning the map.
import { readFileSync } from "node:fs";
import { playing, report, slow, spread, timeTap } from "./rig.mjs";

const SCREENS = [
  "", "character?id=1", "character?id=1&tab=gear", "character?id=1&tab=sheet", "character?id=1&tab=train", "type-in", "party",
  "fight", "time", "hexes", "hexes?view=list", "hexes?view=paint", "tables", "log", "log?q=nowhere", "log?view=notes", "dice",
  "library", "rules", "rules?id=criticals", "rules?id=training", "settings",
  "character?id=1&tab=magic", "character?id=1&tab=skills", "create?id=1", "paste", "library?id=classic/troll",
  "library?id=classic/troll&edit=yes", "library?id=classic/class-cleric", "library?id=house/death", "attack", "class", "hit-points",
  "recovery", "search", "skills", "spell-points", "training", "skirmish?fights=100", "danger?pick=yes",
];

export function screensOf(campaign) {
  const [, lair] = readFileSync(`target/bench/${campaign}.json`, "utf8").match(/"id": ?(\d+),\s*"serial"/);
  return [...SCREENS, `lair?id=${lair}`];
}

export async function screens() {
  for (const campaign of ["usual", "tenfold"]) {
    const app = await playing(campaign);
    await app.open("#/library");
    await app.page.waitForTimeout(2000);
    await slow(app.page, 4);
    const go = (address) => app.page.evaluate((hash) => globalThis.timed(() => (location.hash = hash)), `#/${address}`);
    for (const address of screensOf(campaign)) {
      const times = [];
      for (let run = 0; run < 5; run++) {
        await go("nowhere");
        await app.page.waitForTimeout(150);
        times.push(await go(address));
        await app.page.waitForTimeout(150);
      }
      report(`Opening #/${address}, ${campaign}`, spread(times));
    }
    await app.page.context().close();
  }
}

export async function library() {
  const app = await playing("usual");
  await app.open("#/library?q=aboleth");
  await app.main.getByRole("link", { name: /^Aboleth/ }).waitFor();
  await slow(app.page, 4);
  const times = [];
  for (const word of ["wight", "fire ball", "spada"]) {
    for (let length = 0; length <= word.length; length++) {
      const type = (field, value) => globalThis.timed(() => Object.assign(field, { value }).dispatchEvent(new Event("input")));
      times.push(await app.main.getByRole("searchbox").evaluate(type, word.slice(0, length)));
      await app.page.waitForTimeout(100);
    }
  }
  report("A keystroke in the library", spread(times));
  await app.page.context().close();
}

export async function clock() {
  const app = await playing("town");
  await app.open("#/time?count=3650");
  const times = [];
  for (let run = 0; run < 7; run++) {
    await app.tap("Day");
    await app.dialog.waitFor();
    await app.tap(/^Go on to 1 March, year 11/);
    await app.page.locator("#request[open]").waitFor();
    times.push(await timeTap(app, "Roll all the rest"));
    await app.main.getByText("1 March, year 11, 08:00").waitFor();
    await app.tap("Undo");
  }
  report("Ten years for 40 characters, CPU not slowed", spread(times));
  await app.page.context().close();
}

/** Scrolled by script, so that every frame has to pass through the slowed main thread. */
async function circle(map) {
  const [start, seconds] = [performance.now(), 5];
  let frames = 0;
  for (let now = start; now - start < seconds * 1000; frames++) {
    const angle = ((now - start) / 1000 / seconds) * 2 * Math.PI;
    map.scrollTo(((map.scrollWidth - map.clientWidth) * (1 - Math.cos(angle))) / 2, ((map.scrollHeight - map.clientHeight) * (1 + Math.sin(angle))) / 2);
    now = await new Promise(requestAnimationFrame);
  }
  return frames / seconds;
}

export async function pan() {
  const app = await playing("largest-map");
  await app.open("#/hexes");
  await slow(app.page, 4);
  for (const [zoom, taps] of Object.entries({ "as it opens": 0, "zoomed out": 4 })) {
    await app.tap(...Array(taps).fill("Zoom out"));
    await app.page.waitForTimeout(1000);
    report(`Panning 50 by 50 hexes, ${zoom}`, `${(await app.page.locator("#hexes").evaluate(circle)).toFixed(0)} frames a second`);
  }
  await app.page.context().close();
}
