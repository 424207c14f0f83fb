import { playing, report, slow, spread, timeTap } from "./rig.mjs";

const RUNS = 9;
/** An address, what to tap first, and the tap that is timed. Each is undone before the next. */
const TAPS = {
  damage: ["character?id=1", ["Damage"], "1"],
  attack: ["character?id=1", [], "Roll the attack"],
  undo: ["character?id=1", ["Roll the attack"], "Undo"],
  "dice tray": ["dice", [], "d20"],
  "damage on the party screen": ["party", [/^Damage/], "1"],
  "a turn on the clock": ["time", [], "Turn"],
  "a watch on the map": ["hexes", [], "Search for a watch"],
};

export default async function taps() {
  for (const campaign of ["usual", "tenfold"]) {
    const app = await playing(campaign);
    await slow(app.page, 4);
    for (const [what, [address, first, tap]] of Object.entries(TAPS)) {
      await app.open(`#/${address}`);
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        await app.tap(...first);
        times.push(await timeTap(app, tap));
        if (tap !== "Undo") await app.page.locator("#masthead").getByLabel("Undo").click();
      }
      report(`Tap, ${campaign}: ${what}`, spread(times));
    }
    await app.page.context().close();
  }
}
