// The library's search, ten years on the clock, and panning the map.
import { playing, report, slow, spread, timeTap } from "./rig.mjs";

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
    await app.tap(/^Go on to Day 3,650/);
    await app.page.locator("#request[open]").waitFor();
    times.push(await timeTap(app, "Roll all the rest"));
    await app.main.getByText("Day 3,650, 08:00").waitFor();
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
