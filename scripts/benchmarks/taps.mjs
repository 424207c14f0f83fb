import { host } from "../../tests/e2e/host.mjs";
import { App } from "../../tests/e2e/table.mjs";
import { instrument, median, phone, playing, report, slow, spread, timeTap } from "./rig.mjs";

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
  "a night in camp": ["hexes", [], "Camp"],
  "the preview of a week": ["time", [], "Week"],
};
const FIGHT_TAPS = {
  "a character's attack": ["fight", [], /→ Goblin \d+$/],
  "damage to a monster": ["fight", [/^Goblin 1 /, "Damage"], "1"],
  "next round": ["fight", [], "Next round"],
};
/** Each campaign's taps, and how many times as long as the one-button app's they may take. */
const CAMPAIGNS = { usual: [TAPS, 4], tenfold: [TAPS, 6], horde: [FIGHT_TAPS, 6] };

async function oneButton(site) {
  const context = await phone();
  await context.addInitScript(instrument);
  const app = await new App(await context.newPage(), site).open();
  await slow(app.page, 4);
  return app;
}

export default async function taps() {
  const site = await host("target/bench/one-button");
  const rival = await oneButton(site);
  for (const [campaign, [taps, target]] of Object.entries(CAMPAIGNS)) {
    const app = await playing(campaign);
    await slow(app.page, 4);
    for (const [what, [address, first, tap]] of Object.entries(taps)) {
      await app.open(`#/${address}`);
      const [ours, theirs] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        theirs.push(await timeTap(rival, /^\d+$/));
        await app.tap(...first);
        ours.push(await timeTap(app, tap));
        if (tap === "Week") await app.tap("Close");
        else if (tap !== "Undo") await app.page.locator("#masthead").getByLabel("Undo").click();
      }
      const ratio = (median(ours) / median(theirs)).toFixed(1);
      report(`Tap, ${campaign}: ${what}`, `${ratio}x (target ${target}x), ${spread(ours)} against ${median(theirs).toFixed(1)}`);
    }
    await app.page.context().close();
  }
  await rival.page.context().close();
  site.stop();
}
