import { expect, test } from "./table.mjs";
import { webkit } from "./webkit.mjs";

test("in WebKit, a paper character is typed in, played offline, trained, and is still there", async ({ site }) => {
  test.skip(!process.env.WEBKIT, "needs WebKitWebDriver and xvfb-run");
  test.slow();
  const app = await webkit();
  try {
    await app.open(site.url);
    // WebDriver taps without waiting for the page to settle.
    await app.shows(".welcome", /Open the example party/);
    await expect.poll(() => app.run(() => document.fonts.status), { timeout: 15_000 }).toBe("loaded");
    await app.tap("Type in a character", "Ascending from 20");
    await app.tap("Saves, alignment and hit die");
    await app.fill({ Name: "Brunilde", Level: 3, "Full HP": 20, Gold: 2500, Constitution: 13, Death: 11 });
    await app.fill({ Weapon: "Axe", Damage: "1d8+2", "To hit": 3 });
    await app.tap("Ready to play");
    await expect.poll(() => app.run(() => Boolean(navigator.serviceWorker.controller)), { timeout: 30_000 }).toBe(true);
    site.stop();

    await app.tap("Use my own dice", "16, AC 21", "5");
    await app.shows(".toast", /hits AC 21 or worse.*Deals 7 damage/);
    await app.tap("Dismiss", "Damage", "7", "Drain", "Save against death", "10");
    await app.shows(".hit-points", /13.*18/);

    await app.reload();
    await app.tap("Train", "Pay 2,000 gp: With an expert", "Finish at once", "4");
    await app.shows(".toast", /Reaches level 4 and gains 8 HP/);
    await app.tap("Undo");
    await app.shows(".subtitle", /level 3/);
    await app.tap("Redo", "Play");
    await app.open(site.url);
    await app.shows(".hit-points", /21.*26/);

    await app.tap("Party", "Map", "Generate a region");
    await app.shows("main", /Stock 192 hexes/);
    await app.shows(".hex-numbers", /^01010102/);

    await app.tap("Clock", "Schedule an event");
    await app.fill({ "What happens": "The tax" });
    await app.tap("Done", "Edit the calendar");
    await app.fill({ Year: 576 });
    await app.tap("Close");
    await app.shows("main", /1 March, year 576/);
    await app.tap("Log", "Notes", "Add a note");
    await app.fill({ Title: "Rumours" });
    await app.tap("Done");
    await app.reload();
    await app.shows("main", /Rumours/);

    await app.run(() => void (location.hash = "#/skirmish?fights=1000"));
    await app.shows("main", /From 1,000 fights/);
  } finally {
    app.stop();
  }
});
